// Linked lists and binary trees, which are written as LeetCode lists them.

#pragma once

#include "fewest_driver.hpp"

#ifdef FEWEST_LIST_NODE
struct ListNode {
    int val;
    ListNode *next;
    ListNode(int value = 0, ListNode *following = nullptr) : val(value), next(following) {}
};
#endif

#ifdef FEWEST_TREE_NODE
struct TreeNode {
    int val;
    TreeNode *left;
    TreeNode *right;
    TreeNode(int value = 0, TreeNode *first = nullptr, TreeNode *second = nullptr)
        : val(value), left(first), right(second) {}
};
#endif

namespace fewest {

// `places` grows by what each of its nodes leads to, and is then written with `null` for each gap.
template <class Node, class Grow> void write_nodes(Node *first, Grow grow) {
    std::vector<Node *> places{first};
    for (size_t at = 0; at < places.size(); at++) {
        if (at > fewest_most_nodes()) {
            return fewest_put("(nodes that never end)");
        } else if (places[at] != nullptr) {
            grow(places, places[at]);
        }
    }
    while (!places.empty() && places.back() == nullptr) {
        places.pop_back();
    }
    const char *before = "";
    fewest_put("[");
    for (const Node *node : places) {
        fewest_put(std::exchange(before, ","));
        node == nullptr ? fewest_put("null") : fewest::write(node->val);
    }
    fewest_put("]");
}

template <class Node> struct Nodes<Node *, std::void_t<decltype(Node::next)>> {
    static Node *read() {
        Node *head = nullptr;
        Node **end = &head;
        for (fewest_open(); fewest_has_more(); end = &(*end)->next) {
            *end = new Node(fewest::read<decltype(Node::val)>());
        }
        return head;
    }

    static void write(Node *head) {
        write_nodes(head, [](auto &places, Node *node) { places.push_back(node->next); });
    }
};

template <class Node>
struct Nodes<Node *, std::void_t<decltype(Node::left), decltype(Node::right)>> {
    static Node *read() {
        Node *root = nullptr;
        std::vector<Node **> places{&root};
        fewest_open();
        for (size_t at = 0; fewest_has_more(); at++) {
            if (!fewest_takes("null")) {
                Node *node = *places.at(at) = new Node(fewest::read<decltype(Node::val)>());
                places.insert(places.end(), {&node->left, &node->right});
            }
        }
        return root;
    }

    static void write(Node *root) {
        write_nodes(root, [](auto &places, Node *node) {
            places.insert(places.end(), {node->left, node->right});
        });
    }
};

}  // namespace fewest
