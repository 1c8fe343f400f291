class Solution:
    def mirror(self, root: Optional[TreeNode]) -> Optional[TreeNode]:
        queue = deque([root])
        while queue:
            node = queue.popleft()
            if node:
                node.left, node.right = node.right, node.left
                queue += [node.left, node.right]
        return root

    def heads(self, lists: List[Optional[ListNode]]) -> Optional[ListNode]:
        return reduce(lambda rest, it: ListNode(it.val, rest) if it else rest, lists, None)

    def turn(self, board: List[List[str]]) -> None:
        board.reverse()

    def deepest(self, cube: List[List[List[int]]]) -> List[List[List[int]]]:
        return tuple(cube[::-1])
