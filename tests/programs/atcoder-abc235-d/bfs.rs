// expect: AC
// Breadth-first search over the numbers below 1000000.
use std::collections::VecDeque;
use std::io;

fn main() {
    let mut input = String::new();
    io::stdin().read_line(&mut input).unwrap();
    let mut words = input.split_whitespace().map(|w| w.parse::<usize>().unwrap());
    let (a, n) = (words.next().unwrap(), words.next().unwrap());
    let mut dist = vec![-1i32; 1_000_000];
    let mut queue = VecDeque::new();
    dist[1] = 0;
    queue.push_back(1);
    while let Some(x) = queue.pop_front() {
        let mut next = vec![x * a];
        if x >= 10 && x % 10 != 0 {
            let mut top = 1;
            while top * 10 <= x {
                top *= 10;
            }
            next.push(x % 10 * top + x / 10);
        }
        for y in next {
            if y < dist.len() && dist[y] < 0 {
                dist[y] = dist[x] + 1;
                queue.push_back(y);
            }
        }
    }
    println!("{}", dist[n]);
}
