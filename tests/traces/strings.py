word = input()
letters = ""
for letter in word + "한글'":
    letters = letter + letters
    print(f"letters={letters!r}")
parts = letters.split()
print(f"parts={parts}")
