// expect: AC
// Walks back from B, matching on its last digit.
use std::io;

fn main() {
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    let v: Vec<u32> = line.split_whitespace().map(|x| x.parse().unwrap()).collect();
    let (a, mut b) = (v[0], v[1]);
    let mut count = 1;
    while b > a {
        match b % 10 {
            1 => b /= 10,
            0 | 2 | 4 | 6 | 8 => b /= 2,
            _ => break,
        }
        count += 1;
    }
    println!("{}", if a == b { count } else { -1 });
}
