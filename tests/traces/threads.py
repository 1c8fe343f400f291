import threading


def halves(n):
    while n:
        yield n
        n //= 2


def main():
    for half in halves(17):
        try:
            share = 10 // (half - 2)
        except ZeroDivisionError:
            share = None
        print(f"share={share}")


thread = threading.Thread(target=main)
thread.start()
thread.join()
