//! A binary tree as a list of keys: it is the search tree that inserting them in order makes, where
//! an equal key goes right.
//!
//! So any keys make a tree, and any part of them a smaller one, which is what generating and
//! shrinking need. Rising keys make a chain, and random ones a bushy tree. Where the keys are the
//! nodes' own values, it is a search tree of those.

/// For each node, its left and its right child. The first node is the root.
pub struct Tree(Vec<[Option<usize>; 2]>);

impl Tree {
    /// In O(n log n): from left to right, each node goes below the nearest earlier one on the tree's
    /// right edge.
    pub fn of_keys(keys: &[i128]) -> Self {
        let mut in_order = Vec::from_iter(0..keys.len());
        in_order.sort_by_key(|&node| keys[node]);
        let (mut children, mut right_edge) = (vec![[None; 2]; keys.len()], Vec::<usize>::new());
        for node in in_order {
            while let Some(later) = right_edge.pop_if(|it| *it > node) {
                children[node][0] = Some(later);
            }
            if let Some(&parent) = right_edge.last() {
                children[parent][1] = Some(node);
            }
            right_edge.push(node);
        }
        Self(children)
    }

    /// From which places of LeetCode's list hold a node. The error is a place that no node leads to.
    pub fn of_places(has_node: impl Iterator<Item = bool>) -> Result<Self, usize> {
        let mut children: Vec<[Option<usize>; 2]> = Vec::new();
        for (place, _) in has_node.enumerate().filter(|&(_, has_node)| has_node) {
            let node = children.len();
            if let Some(slot) = place.checked_sub(1) {
                children.get_mut(slot / 2).ok_or(place)?[slot % 2] = Some(node);
            }
            children.push([None; 2]);
        }
        Ok(Self(children))
    }

    /// As LeetCode lists it: the root, and then the two children of each node that has been listed.
    pub fn places(&self) -> Vec<Option<usize>> {
        let (mut places, mut next) = (Vec::from_iter(self.root().map(Some)), 0);
        while let Some(&place) = places.get(next) {
            places.extend(place.into_iter().flat_map(|node| self.0[node]));
            next += 1;
        }
        while places.pop_if(|place| place.is_none()).is_some() {}
        places
    }

    /// Keys that make it: how many nodes lie to the left of each.
    pub fn keys(&self) -> Vec<i128> {
        let (mut keys, mut passed) = (vec![0; self.0.len()], 0);
        let (mut above, mut next) = (Vec::new(), self.root());
        loop {
            while let Some(node) = next {
                above.push(node);
                next = self.0[node][0];
            }
            let Some(node) = above.pop() else { return keys };
            (keys[node], passed, next) = (passed, passed + 1, self.0[node][1]);
        }
    }

    fn root(&self) -> Option<usize> {
        (!self.0.is_empty()).then_some(0)
    }
}

#[cfg(test)]
#[test]
fn it_is_the_tree_that_inserting_makes_and_its_list_gives_it_back() {
    let mut rng = crate::input::Rng::new(22);
    for _ in 0..500 {
        let keys = Vec::from_iter((0..rng.below(9)).map(|_| rng.between(0, 5)));
        let mut inserted = vec![[None; 2]; keys.len()];
        for node in 1..keys.len() {
            let mut parent = 0;
            while let Some(child) = inserted[parent][usize::from(keys[node] >= keys[parent])] {
                parent = child;
            }
            inserted[parent][usize::from(keys[node] >= keys[parent])] = Some(node);
        }
        let tree = Tree::of_keys(&keys);
        assert_eq!(tree.0, inserted, "{keys:?}");

        let read = Tree::of_places(tree.places().iter().map(Option::is_some)).unwrap();
        assert_eq!(Tree::of_keys(&read.keys()).0, read.0, "{keys:?}");
        assert!(
            read.places().iter().map(Option::is_some).eq(tree.places().iter().map(Option::is_some))
        );
    }
}
