class Solution {
public:
    TreeNode* mirror(TreeNode* root) {
        auto walk = [&](this auto&& walk, TreeNode* node) -> TreeNode* {
            return node ? new TreeNode(node->val, walk(node->right), walk(node->left)) : nullptr;
        };
        return walk(root);
    }

    ListNode* heads(vector<ListNode*>& lists) {
        ListNode* rest = nullptr;
        for (auto it : lists) if (it) rest = new ListNode(it->val, rest);
        return rest;
    }

    void turn(vector<vector<char>>& board) { reverse(board.begin(), board.end()); }

    vector<vector<vector<int>>> deepest(vector<vector<vector<int>>>& cube) {
        return {cube.rbegin(), cube.rend()};
    }
};
