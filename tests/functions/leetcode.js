/**
 * @param {TreeNode} root
 * @return {TreeNode}
 */
var mirror = function (root) {
  return root && new TreeNode(root.val, mirror(root.right), mirror(root.left));
};

/**
 * @param {ListNode[]} lists
 * @return {ListNode}
 */
var heads = (lists) => lists.reduce((rest, it) => (it ? new ListNode(it.val, rest) : rest), null);

/**
 * @param {character[][]} board
 * @return {void} Do not return anything, modify board in-place instead.
 */
var turn = function (board) {
  board.reverse();
};

function deepest(cube) {
  return cube.reverse();
}
