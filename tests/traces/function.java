class Solution {
    public int[] solution(int[] A) {
        int[] answer = new int[A.length];
        for (int i = 0; i < A.length; i++) {
            answer[i] = A[i] + (i > 0 ? answer[i - 1] : 0);
        }
        return answer;
    }
}
