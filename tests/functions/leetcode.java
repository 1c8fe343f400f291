class Solution {
    public TreeNode mirror(TreeNode root) {
        return root == null ? null : new TreeNode(root.val, mirror(root.right), mirror(root.left));
    }

    public ListNode heads(ListNode[] lists) {
        ListNode rest = null;
        for (ListNode it : lists) if (it != null) rest = new ListNode(it.val, rest);
        return rest;
    }

    public void turn(char[][] board) {
        Collections.reverse(Arrays.asList(board));
    }

    public List<List<List<Integer>>> deepest(List<List<List<Integer>>> cube) {
        Collections.reverse(cube);
        return cube;
    }
}
