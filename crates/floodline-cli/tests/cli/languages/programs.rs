//! A right program for `cows` in each language. Each joins the fields that no road parts, then
//! counts the pairs. `HOOK` marks a place for one more statement.

pub const C: &str = r#"#include <stdio.h>
int up[10000], road[10000][2], cow[100];
int top(int x) { return up[x] == x ? x : (up[x] = top(up[x])); }
int main(void) {
    int n, k, r, a, b, c, d, pairs = 0;
    HOOK
    scanf("%d %d %d", &n, &k, &r);
    while (r--) {
        scanf("%d %d %d %d", &a, &b, &c, &d);
        road[((a < c ? a : c) - 1) * n + (b < d ? b : d) - 1][a != c] = 1;
    }
    for (a = 0; a < n * n; a++) up[a] = a;
    for (a = 0; a < n * n; a++) {
        if (a % n < n - 1 && !road[a][0]) { b = top(a); up[b] = top(a + 1); }
        if (a + n < n * n && !road[a][1]) { b = top(a); up[b] = top(a + n); }
    }
    for (c = 0; c < k; c++) {
        scanf("%d %d", &a, &b);
        cow[c] = top((a - 1) * n + b - 1);
        for (d = 0; d < c; d++) pairs += cow[c] != cow[d];
    }
    printf("%d\n", pairs);
    return 0;
}
"#;

pub fn cpp() -> String {
    C.replace("<stdio.h>", "<bits/stdc++.h>")
}

pub const PYTHON: &str = r#"import sys
HOOK
numbers = map(int, sys.stdin.read().split())
n, k, r = next(numbers), next(numbers), next(numbers)
def field(): return (next(numbers) - 1) * n + next(numbers) - 1
roads = {tuple(sorted((field(), field()))) for _ in range(r)}
up = list(range(n * n))
def top(x):
    while up[x] != x:
        up[x] = up[up[x]]
        x = up[x]
    return x
for a in range(n * n):
    for b in [a + 1] * (a % n < n - 1) + [a + n] * (a + n < n * n):
        if (a, b) not in roads: up[top(a)] = top(b)
cows = [top(field()) for _ in range(k)]
print(sum(a != b for a in cows for b in cows) // 2)
"#;

pub const JAVA: &str = r#"import java.io.*;
public class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static int n, up[] = new int[10000];
    static int next() throws IOException { in.nextToken(); return (int) in.nval; }
    static int field() throws IOException { return (next() - 1) * n + next() - 1; }
    static int top(int x) { return up[x] == x ? x : (up[x] = top(up[x])); }
    public static void main(String[] arguments) throws Exception {
        HOOK
        n = next();
        int k = next(), r = next(), pairs = 0, cow[] = new int[k];
        boolean[] right = new boolean[n * n], down = new boolean[n * n];
        while (r-- > 0) { int a = field(), b = field(); (Math.abs(a - b) == 1 ? right : down)[Math.min(a, b)] = true; }
        for (int a = 0; a < n * n; a++) up[a] = a;
        for (int a = 0; a < n * n; a++) {
            if (a % n < n - 1 && !right[a]) up[top(a)] = top(a + 1);
            if (a + n < n * n && !down[a]) up[top(a)] = top(a + n);
        }
        for (int a = 0; a < k; a++) {
            cow[a] = top(field());
            for (int b = 0; b < a; b++) if (cow[a] != cow[b]) pairs++;
        }
        System.out.println(pairs);
    }
}
"#;

pub const KOTLIN: &str = r#"val tokens = java.io.StreamTokenizer(System.`in`.bufferedReader())
val up = IntArray(10000) { it }
fun next(): Int { tokens.nextToken(); return tokens.nval.toInt() }
fun top(x: Int): Int { if (up[x] != x) up[x] = top(up[x]); return up[x] }
fun main() {
    HOOK
    val n = next(); val k = next(); val r = next()
    fun field() = (next() - 1) * n + next() - 1
    val roads = HashSet<Int>()
    repeat(r) { val a = field(); val b = field(); roads.add(minOf(a, b) * 10000 + maxOf(a, b)) }
    for (a in 0 until n * n) {
        if (a % n < n - 1 && a * 10001 + 1 !in roads) up[top(a)] = top(a + 1)
        if (a + n < n * n && a * 10001 + n !in roads) up[top(a)] = top(a + n)
    }
    val cows = List(k) { top(field()) }
    println(cows.map { a -> cows.count { it != a } }.sum() / 2)
}
"#;

pub const NODE: &str = r#"const fs = require('fs');
HOOK
const numbers = fs.readFileSync('/dev/stdin', 'utf8').trim().split(/\s+/).map(Number).reverse();
const n = numbers.pop(), k = numbers.pop(), r = numbers.pop(), roads = new Set();
const field = () => (numbers.pop() - 1) * n + numbers.pop() - 1;
for (let i = 0; i < r; i++) { const a = field(), b = field(); roads.add(Math.min(a, b) + ' ' + Math.max(a, b)); }
const up = Array.from({ length: n * n }, (_, a) => a);
const top = x => { while (up[x] !== x) x = up[x] = up[up[x]]; return x; };
for (let a = 0; a < n * n; a++) {
    if (a % n < n - 1 && !roads.has(a + ' ' + (a + 1))) up[top(a)] = top(a + 1);
    if (a + n < n * n && !roads.has(a + ' ' + (a + n))) up[top(a)] = top(a + n);
}
const cows = Array.from({ length: k }, () => top(field()));
console.log(cows.reduce((sum, a) => sum + cows.filter(b => a !== b).length, 0) / 2);
"#;

pub const RUST: &str = r#"fn top(up: &mut [usize], x: usize) -> usize {
    if up[x] != x { up[x] = top(up, up[x]); }
    up[x]
}
fn main() {
    HOOK
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let all: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, r) = (all[0], all[2]);
    let fields: Vec<usize> = all[3..].chunks(2).map(|at| (at[0] - 1) * n + at[1] - 1).collect();
    let mut road = vec![[false; 2]; n * n];
    for ends in fields[..2 * r].chunks(2) { road[ends[0].min(ends[1])][(ends[0].abs_diff(ends[1]) > 1) as usize] = true; }
    let up = &mut (0..n * n).collect::<Vec<_>>()[..];
    for a in 0..n * n {
        if a % n < n - 1 && !road[a][0] { up[top(up, a)] = top(up, a + 1); }
        if a + n < n * n && !road[a][1] { up[top(up, a)] = top(up, a + n); }
    }
    let cows: Vec<usize> = fields[2 * r..].iter().map(|&cow| top(up, cow)).collect();
    println!("{}", cows.iter().map(|a| cows.iter().filter(|&b| a != b).count()).sum::<usize>() / 2);
}
"#;

pub const GO: &str = r#"package main
import ("bufio"; "fmt"; "os")
var up [10000]int
func top(x int) int { if up[x] != x { up[x] = top(up[x]) }; return up[x] }
func main() {
    HOOK
    in := bufio.NewReader(os.Stdin)
    next := func() (x int) { fmt.Fscan(in, &x); return }
    n, k, r := next(), next(), next()
    field := func() int { return (next()-1)*n + next() - 1 }
    roads := map[[2]int]bool{}
    for ; r > 0; r-- { a, b := field(), field(); roads[[2]int{a, b}] = true; roads[[2]int{b, a}] = true }
    for a := range up { up[a] = a }
    for a := 0; a < n*n; a++ {
        if a%n < n-1 && !roads[[2]int{a, a + 1}] { up[top(a)] = top(a + 1) }
        if a+n < n*n && !roads[[2]int{a, a + n}] { up[top(a)] = top(a + n) }
    }
    pairs, seen := 0, map[int]int{}
    for a := 0; a < k; a++ { group := top(field()); pairs += a - seen[group]; seen[group]++ }
    fmt.Println(pairs)
}
"#;

pub fn hooked(program: &str, statement: &str) -> String {
    program.replace("HOOK", statement)
}
