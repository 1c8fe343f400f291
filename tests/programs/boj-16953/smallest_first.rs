// expect: AC
// Expands the smallest value first, from a binary heap.
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut it = text.split_whitespace().map(|x| x.parse::<u64>().unwrap());
    let (a, b) = (it.next().unwrap(), it.next().unwrap());
    let mut heap = BinaryHeap::from([Reverse((a, 1))]);
    while let Some(Reverse((x, count))) = heap.pop() {
        if x >= b {
            println!("{}", if x == b { count } else { -1 });
            return;
        }
        heap.push(Reverse((x * 2, count + 1)));
        heap.push(Reverse((x * 10 + 1, count + 1)));
    }
}
