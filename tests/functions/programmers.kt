var calls = 0

class Solution {
    fun solution(n: Int, big: Long, x: Double, flag: Boolean, s: String, A: IntArray, words: Array<String>, grid: Array<IntArray>): String {
        println("debugging $n")
        var total = n * ++calls + big + Math.round(x * 100) + (if (flag) 1 else 0) + A.sum()
        grid.forEachIndexed { i, row -> total += i * row.sum() }
        return s + words.joinToString("") + total
    }
}

fun main() {
    error("never run")
}
