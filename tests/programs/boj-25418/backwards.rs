// expect: AC
// Walks back from K, halving whenever that is allowed and does not pass A.
use std::io;

fn main() {
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    let v: Vec<u32> = line.split_whitespace().map(|w| w.parse().unwrap()).collect();
    let (a, mut k) = (v[0], v[1]);
    let mut count = 0;
    while k > a {
        if k % 2 == 0 && k / 2 >= a {
            k /= 2;
        } else {
            k -= 1;
        }
        count += 1;
    }
    println!("{}", count);
}
