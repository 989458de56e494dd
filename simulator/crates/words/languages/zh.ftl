### Simplified Chinese, machine-translated. The format is Fluent: https://projectfluent.org
###
### Change what follows an equals sign. A { $name } is filled in by the program: move it where you
### like, but keep it. CAPITALISED() and UNCAPITALISED() change the case of its first letter.
### Then check the file with: cargo test -p backtrail-words -p backtrail-ui

## Everywhere

language-name = 简体中文
home = 首页
menu-test = 自测
menu-jump = 跳转
menu-take-away = 保存与打印
menu-display = 显示
sudoku = 数独
handheld = 掌机
your-turn = 你来试试
pause = 暂停
step-of = 第 { $step } 步，共 { $steps } 步
full-screen = 全屏
close = 关闭
erase = 擦除
list-and = { $most } 和 { $last }
list-or = { $most } 或 { $last }
thousands = { $high },{ $low }
power-of-ten = { $whole }.{ $tenths }×10{ $exponent }
back-to-game-short = ← 游戏
back-to-game = 返回游戏
copy-link = 复制链接
notice-dismiss = 关闭：{ $notice }
page-needs-script = Backtrail 需要 JavaScript。请启用它，或用浏览器打开此文件。
page-too-old = 此浏览器无法运行 Backtrail。它需要 WebAssembly，以及 Chrome 97、Firefox 113、Safari 16.4 或更新的版本。
page-failed = Backtrail 因出错而停止。请重新加载页面，从已保存的游戏继续。

## The start screen

start-motto = 试一试，走不通，退一步，再试试。
start-lesson = 课堂
start-lesson-about = 看计算机怎样一步一步解开谜题。
start-sudoku-about = 来玩一局。卡住了可以看提示。
start-sudoku-continue = 继续上次的游戏。
start-handheld-about = 用掌上游戏机的按键来玩。
start-download = 下载存档
start-load = 载入存档
start-may-be-erased = 游戏保存在此浏览器中，可能会被清除：Safari 会在一周未访问后清除。

## Questions and notices

bad-address = 链接无效：{ $fault }。
ask-replace-game = 你还有一局数独没做完。要放弃它，开始新的一局吗？
ask-replace-by-link = 你还有一局数独没做完。要放弃它，改做链接中的那一局吗？
ask-replace-save = 要用此文件替换你的游戏和最佳用时吗？
ask-keep = 保留我的
ask-replace = 替换
ask-copy = 此浏览器不允许网页复制内容。请从这里手动复制。
ask-paste = 请在这里粘贴题目或题目的链接。
notice-wrong-size = 该文件不是存档，存档应恰好为 1,024 字节。你的游戏没有改动。
notice-wrong-header = 该文件已损坏，或不是 Backtrail 的存档。你的游戏没有改动。
notice-loaded = 存档已载入。
notice-too-long = 文本太长，上限为 { $most } 字节。
notice-unplayable = 掌机未能完成对这道题的检查。你的游戏没有改动。
notice-empty-save = 该文件中既没有游戏，也没有最佳用时。你的游戏没有改动。
notice-newer-save = 该文件来自更新版本的 Backtrail，当前版本无法打开。你的游戏没有改动。
notice-needs-core = 大屏数独需要桌面版内核。使用 --firmware 时，请在掌机上玩。
notice-storage-denied = 此浏览器不允许网页保存游戏。如需保存，请回到首页，选择“下载存档”。
notice-storage-full = 此浏览器已没有空间保存游戏。如需保存，请回到首页，选择“下载存档”。
notice-other-tab-saved = 另一个标签页保存了另一局游戏，所以本局不会保存。如需保存，请回到首页，选择“下载存档”。
notice-set-aside = 存档已损坏，已另行保留。游戏将重新开始。
notice-two-tabs = 另一个标签页也打开了 Backtrail，两者共用同一局游戏。
notice-game-from-other-tab = 你在另一个标签页中继续了游戏，进度已同步到这里。
notice-copied = 已复制。
notice-no-full-screen = 此浏览器不支持全屏。
notice-inside-an-app = 如果没有反应，请用浏览器打开本页面。聊天应用无法打印或下载。
notice-full-screen-failed = 无法全屏：{ $cause }
notice-file-saved = 已保存 { $file }
notice-file-not-read = 无法读取 { $file }：{ $cause }
notice-file-not-saved = 未保存：{ $cause }
notice-not-saving = 不会保存进度：{ $cause }
notice-damaged-save = 损坏的存档已另存为 { $file }
notice-no-display = 未找到显示器，改在终端中运行

## What is wrong with a link or an option. Each goes into a longer sentence

address-too-long = 长度超过了 { $most } 个字符
address-unknown = 找不到名为 { $name } 的内容
address-puzzle-or-seed = 数独要么指定题目，要么指定难度和种子
option-not-a-number = { $option } 必须是 { $least } 到 { $most } 之间的数，不能是 { $value }
option-not-a-choice = { $option } 必须是 { $known } 之一，不能是 { $value }
option-empty = { $option } 为空
option-twice = { $option } 指定了两次
option-unknown = { $name } 没有选项 { $option }
option-unknown-problem = 问题必须是 { $known } 之一，不能是 { $value }
option-unsuited = { $strategy } 不适用于 { $problem }，该问题的各层必须按顺序填写
option-bad-choices = { $option } 必须是互不冲突的选择，不能是 { $value }
option-nothing-left = given 已填满各层，没有可搜索的了
option-fixed-order = 这个问题的取值顺序不能更改

## What is wrong with a Sudoku. Each goes into a longer sentence

puzzle-not-found = { $text } 不是 81 格的数独
puzzle-no-solution = 这道数独无解
puzzle-repeats = 这道数独无解，因为第 { $row } 行第 { $column } 列的 { $digit } 重复了
puzzle-several-solutions = 这道数独的解不唯一
puzzle-full = 这道数独没有空格可填

## The reader of puzzles. The $cause of broken JSON or XML is in English

reader-line = 第 { $line } 行：{ $cause }
reader-advice = 请把题目写成一行 81 格（如 53..7....6..195 等），或九行、每行九格（如 53..7....），空格用英文句点表示
reader-no-puzzle = 没有找到题目；{ $advice }
reader-unknown-layout = 无法识别这种格式；{ $advice }
reader-cell-count = 数独应有 81 格，而不是 { $count } 格
reader-row-width = 每行应有 9 格，而不是 { $count } 格
reader-row-count = 数独应有 9 行，而不是 { $count } 行
reader-run-together = 无法把连续的 { $count } 行分成若干盘面；请在每个盘面前加上标题
reader-ambiguous-rows = 无法判断哪些空行属于盘面；请在其中写上 0，或试试 --layout grids
reader-symbol = { $symbol } 既不是数字，也不是表示空格的符号（0 . _ * x - ?）
reader-several-on-a-line = 同一行中有多道题；请分行写，或把题目所在列的表头写为“puzzle”
reader-rounded = 电子表格把题目当作数值做了舍入；请按文本格式导入该列
reader-missing = 这条记录缺少题目
reader-pencil-marks = 从笔记或候选数中看不出已知数；请把已知数导出为 81 格
reader-solo-id = 无法读取 Solo 的游戏 ID；请在 Solo 中选择 Copy，再粘贴盘面
reader-not-text = 第 { $line } 行：内容不是文本；请把工作簿另存为 CSV，其他文件另存为 UTF-8
reader-too-long = 第 { $line } 行或从该行开始的值超过了 1 MB
reader-broken-json = 第 { $line } 行：{ $cause }；请试试 --layout text
reader-unclosed = 标签或括号尚未闭合，内容就结束了

## The lesson: kinds of step

event-ready = 就绪
event-place = 放置
event-conflict = 冲突
event-backtrack = 回溯
event-solution = 找到解
event-the-end = 结束
event-stopped = 已停止

## The lesson: a step in a sentence. $choice is such as "Row 2, column 3", and $level such as "Row 2"

step-given-kept = 保留你的选择，其余的由搜索补全。
kept-choices = 保留以下选择：{ $choices }。
kept-many-choices = 保留了 { $count } 个选择。
step-safe = { $choice }：没有冲突，保留。
step-untested = { $choice }：穷举法不作检验，直接保留。
step-conflict = { $choice }：{ $reason }。
step-whole-vector = 检验整个向量。{ $reason }
step-leaves-no-choice = { $choice }：本身没有冲突，但会使“{ $level }”无值可选。
step-rules-out =
    { $count ->
       *[other] 由此排除了 { $amount } 个向量。
    }
step-backtrack = “{ $level }”已无值可选，所以撤销：{ $choice }。
step-solution = 第 { $number } 个解是 x = { $x }。
step-exhausted = 所有可能都已试完。共有 { $solutions } 个解，尝试了 { $tries } 次。
step-no-solution = 搜索证明了此问题无解。共尝试 { $tries } 次。
step-no-solution-with-given = 搜索证明了保留你的选择时无解。共尝试 { $tries } 次。
step-stopped = 已按设置停在第 { $solutions } 个解，可能还有别的解。目前已尝试 { $tries } 次。

## The lesson: tabs and buttons

lesson-title = { $problem }，{ $strategy }
lesson-board = 图示
lesson-tree = 搜索树
lesson-code = 代码
lesson-solutions = 解
lesson-compare = 对比
lesson-set-up = 设置：{ $title }
lesson-set-up-key = 设置（Esc）
lesson-searching = 正在搜索……
lesson-back = 上一步
lesson-step = 下一步
lesson-run = 运行
lesson-go-on = 继续
lesson-start-again = 重新开始
lesson-predict = 预测
lesson-stop-predicting = 退出预测
lesson-more = 更多
lesson-take-back = 撤回
lesson-finish = 从这里搜完
lesson-watch = 看演示
lesson-position = 搜索进度
lesson-slower = 减速
lesson-faster = 加速
lesson-delay = 每步 { $milliseconds } 毫秒
lesson-turbo = 极速
lesson-to-backtrack = 到下次回溯
lesson-to-solution = 到下一个解
lesson-check = 检验答案
lesson-print = 打印学习单
lesson-download = 下载学习单
lesson-save = 保存学习单
lesson-answers = 学习单的答案

## The lesson: the set-up

set-up-problem = 问题
set-up-title = 设置
set-up-strategy = 策略
set-up-size = 规模与解数
set-up-all = 全部解
set-up-first = 停在第 { $number } 个解
set-up-less = 减小：{ $knob }
set-up-more = 增大：{ $knob }
set-up-in-order = 灰色的策略要求各层能按任意顺序填写。
set-up-done = 完成
strategy-brute-force = 穷举法
strategy-backtracking = 回溯法
strategy-forward-checking = 前向检查
strategy-fewest-first = 最少候选优先
strategy-brute-force-about = 只检验完整的向量。
strategy-backtracking-about = 每作一次选择就立即检验。
strategy-forward-checking-about = 还会剪掉使其他层无值可选的选择。
strategy-fewest-first-about = 还会优先填写剩余选择最少的一层。

## The lesson: panels

counter-tries = 尝试
counter-backtracks = 回溯
counter-solutions = 解
stack-title = 栈
stack-left = 剩 { $count } 个
tree-path = 当前路径
tree-tried = 已尝试
tree-pruned = 已剪枝
tree-waiting = 待尝试
tree-solved = 解
tree-folded = 子树尝试次数
tree-thousands = { $count }k
tree-millions = { $count }M
tree-pane = 解空间树。按加号、减号缩放，按 I、J、K、L 移动。
tree-part = 较长的搜索会分段展开。这里是第 { $first } 步到第 { $last } 步。
tree-whole = 整棵树
tree-follow = 跟随
tree-fold = 折叠
tree-zoom-in = 放大
tree-zoom-out = 缩小
tree-left = 向左看
tree-right = 向右看
tree-up = 向上看
tree-down = 向下看
tree-too-large = 这棵树太大，无法保存：上限为 { $most } 次尝试、{ $megabytes } MB。请停在更早的解，或减小问题规模。
lesson-both = 同时显示
lesson-save-tree = 保存树（SVG）
lesson-save-step = 保存此步（PNG）
solutions-earlier = 前面的解
solutions-later = 后面的解
find-open = 查找
find-field = 解的序号或各个值
find-ask = 请输入解的序号，或它的各个值（用空格隔开）。
find-go = 跳转
find-no-such = 没有这个序号的解。共有 { $count } 个解。
find-no-such-yet = 前 { $steps } 步中没有这个序号的解。目前找到 { $count } 个解。
find-not-reached = 但本次搜索不会到达它。
find-later = 但前 { $steps } 步中没有找到它。
compare-open-tries = 未被排除
compare-placements = 放置次数
compare-bars = 条形表示事先未被排除的尝试次数。
compare-beyond = （此条的 { $times } 倍）
compare-entry = { $strategy }：{ $tries }。未被排除：{ $open }。放置次数：{ $placements }。
compare-covered = 到这一步已判定的向量：{ $covered } / { $all }
solutions-none-yet = 暂未找到
solutions-entry = 第 { $number } 个解：{ $x }
solutions-best = ★ 最优解
solutions-best-so-far = ★ 其中最优
compare-for-all = 求出全部解的工作量。点选一种策略观看演示。
compare-for-all-kept = 保留你的选择时，求出全部解的工作量。
compare-for-first = 求到第 { $number } 个解的工作量。点选一种策略观看演示。
compare-for-first-kept = 保留你的选择时，求到第 { $number } 个解的工作量。
compare-more-than = 超过 { $tries }

## The lesson: the code, and its comments

code-yes = 是
code-no = 否
code-passes-over = k 会跳过你已填好的层。
code-not-yet = 暂不检验
code-loop = 伪代码（迭代）
code-pseudocode = 伪代码
code-field = 完整程序
code-recursion = 伪代码（递归）
code-choose = 代码：{ $syntax }。可切换、复制或下载
code-copy = 复制
code-download = 下载
code-only-at-the-end = 穷举法也对每一层检验 valid(k)，但要等 x 填满之后。
code-also-ahead = 如果某个未填的层已没有可行的选择，valid(k) 也为假。
code-reordered = 下一个 k 是剩余选择最少的一层。
code-is-plain = 这个程序是从头开始的回溯法，只有这种搜索才会标出当前代码行。
code-if = if { $condition }
code-keywords = if else while for to down each return output and or not true false
code-else = else
code-while = while k > 0
code-for = for { $name } ← { $first } to { $last }
code-for-down = for { $name } ← { $first } down to { $last }
code-for-each-value = for x[k] ← 每个值
code-for-filled = for 每个已填的 i ≠ k
code-for-some-i = 存在 i < k 使 { $condition }
code-next-value = x[k] ← 下一个值
code-none-left = 已无值可取
code-return = return { $value }
code-output = output x
code-true = true
code-false = false
code-and = and
code-or = or
code-not = not
code-valid = 取 x[k] 后能否继续搜索？
code-total = { $total }，范围是位置 1 到 k
code-first = 要输出几个解
code-from-one = 下标从 1 开始，第 0 项不用。
code-words = 各个值的输出形式
code-walk = { $name }[k] 是第 k 步到达的位置
code-best = 当前最优解
code-returned = back({ $k }) 已无值可取，返回
code-accepted = x[{ $k }] 不违反任何规则
code-refusals = 出现以下任一情况就剪枝：{ $rules }。

## The lesson: Predict, Your turn and Check an answer

predict-question = 下一步会怎样？
predict-no-question = 这一步不用猜。
predict-right = ✓ 答对了！
predict-wrong = ✗ 不是“{ $guess }”。
predict-score = 已答 { $asked } 题，答对 { $right } 题。
turn-tap = 点击图示作出选择。
turn-next = 下一个：{ $level }。
turn-fine = { $choice }：没有冲突。
turn-take-back = 请撤回，或换一个试试。
turn-stuck = “{ $level }”已没有可行的选择。请撤回之前的选择。
turn-solved = 你找到了一个解：x = { $x }。
check-ask = 请点选或输入答案的 { $count } 个值。
check-field = 你的答案
check-solution = { $x } 是一个解。
check-reordered = 顺序无关，所以 { $x } 是一个解。回溯法把它写作 { $sorted }。
check-all = 这 { $count } 个答案都是解。
check-clash = { $x } 不是解。{ $reason }
check-too-short = 目前没有冲突，但答案需要 { $needed } 个数，现在只有 { $given } 个。
check-too-long = 答案有 { $given } 个数，但“{ $title }”只需要 { $needed } 个。
check-unreadable = 无法识别：{ $fault }。{ $meaning }

## The worksheet

worksheet-answers = 参考答案
worksheet-name = 姓名：______________________________
worksheet-table = 1. 继续搜索，每行写一步。
worksheet-steps = 每一步是以下之一：{ $kinds }。回溯时要写出被撤销的选择。找到解时，在最后一次放置之后另写一行。
worksheet-draw = 2. 补全这些步骤对应的解空间树。划掉被剪枝的选择，把可行的选择与它下方的方框连起来。
worksheet-count = 3. 在这些步骤中：尝试 { $tries } 次，回溯 { $backtracks } 次，找到 { $solutions } 个解。
worksheet-step = 步骤
worksheet-outcome = 发生了什么
worksheet-after = 此后的 x

## Queens

queens-name = N 皇后
queens-title = { $n } 皇后
queens-task = 在每行放一个皇后，使任意两个皇后都不在同一列或同一斜线上。
queens-meaning = x[k] 是第 k 行皇后所在的列。
queens-level = 第 { $row } 行
queens-choice = 第 { $column } 列
queens-same-column = 与第 { $row } 行的皇后在同一列
queens-same-diagonal = 与第 { $row } 行的皇后在同一斜线上
queens-new = 新解
queens-rotation = #{ $number } 的旋转
queens-reflection = #{ $number } 的镜像

## Permutations

permutations-name = 全排列
permutations-title = 1 到 { $n } 的全排列
permutations-task = 把 1 到 { $n } 排成一行，每个数恰好用一次。
permutations-meaning = x[k] 是第 k 位上的数。
permutations-level = 第 { $position } 位
permutations-choice = 数字 { $number }
permutations-used = 这个数已用在第 { $position } 位
permutations-positions = 位置
permutations-not-used = 还没用过的数

## Subset sum

subset-sum-name = 子集和
subset-sum-title = 子集和 { $target }
subset-sum-task = 从 { $items } 中选出若干个数，使它们的和为 { $target }。
subset-sum-meaning = 选第 k 个数时 x[k] 为 1，不选时为 { $left }。
subset-sum-level = 第 { $number } 个数（{ $item }）
subset-sum-taken = 选
subset-sum-left = 不选
subset-sum-take-it = 选
subset-sum-leave-it = 不选
subset-sum-too-much = 和将达到 { $sum }，超过了 { $target }
subset-sum-too-little = 和最多只能达到 { $sum }，小于 { $target }
subset-sum-item = 可选的数
subset-sum-rest = 每个数之后的各数之和
subset-sum-out-of-reach = 已无法达到目标和
subset-sum-items = 个数：{ $count }
subset-sum-target = 目标和：{ $target }
subset-sum-sum = 当前和：{ $sum }
subset-sum-key = x 中：1 = 选，0 = 不选
subset-sum-to-come = 剩余和：{ $sum }
subset-sum-too-many = 最多只能有 { $most } 个数，现在有 { $count } 个
subset-sum-impossible = 目标和 { $target } 超过了所有数的总和 { $sum }
subset-sum-no-target = 自定义数据时还需给出目标和

## Map colouring

colouring-name = 地图着色
colouring-title = 地图 { $colours } 着色
colouring-task = 用 { $colours } 种颜色给各区域着色，使相邻区域的颜色都不相同。
colouring-meaning = x[k] 是区域 k 的颜色：{ $key }。
colouring-level = 区域 { $region }
colouring-named-level = 区域 { $region }（{ $name }）
colouring-same = 相邻的区域 { $region } 已用了这种颜色
colouring-same-named = 相邻的{ $name }已用了这种颜色
colouring-border = 两区域相邻时为 1
colouring-neighbour = 相邻区域已用了这种颜色
colouring-colours = { $colours } 种颜色
colouring-bad-edge = 一条边应连接 1 到 { $most } 中两个不同的区域，如 1-2，不能是 { $value }
colouring-yellow = 黄色
colouring-blue = 蓝色
colouring-pink = 粉色
colouring-green = 绿色
colouring-western-australia = 西澳大利亚
colouring-northern-territory = 北领地
colouring-south-australia = 南澳大利亚
colouring-queensland = 昆士兰
colouring-new-south-wales = 新南威尔士
colouring-victoria = 维多利亚
colouring-tasmania = 塔斯马尼亚

## The knight's tour

knight-name = 骑士巡游
knight-title = { $n }×{ $n } 骑士巡游
knight-task = 让马从角上出发，按“日”字跳，恰好经过每个格子一次。
knight-meaning = x[k] 是第 k 步的跳法。跳法 1 是向上两格、向右一格，跳法 2 到 8 按顺时针排列。
knight-level = 第 { $number } 步
knight-choice = 跳法 { $number }（{ $vertical } { $rows } 格，{ $horizontal } { $columns } 格）
knight-up = 向上
knight-down = 向下
knight-left = 向左
knight-right = 向右
knight-off-the-board = 跳出了棋盘
knight-visited = 马已经到过那里
knight-at-the-start = 那里是起点
knight-row = 每种跳法向下移动的行数
knight-column = 每种跳法向右移动的列数

## The maze

maze-name = 迷宫
maze-title = { $n }×{ $n } 迷宫
maze-task = 找出从圆圈到星星、不重复经过任何格子的路径。最短的为最优解。
maze-meaning = x[k] 是第 k 步的方向：1 上，2 右，3 下，4 左。
maze-labelled-meaning = x[k] 是第 k 步的方向：↑、→、↓ 或 ←。
maze-arrived = 已经到达星星了
maze-outside = 走出了迷宫边界
maze-wall = 那里是墙
maze-visited = 那里已经走过
maze-walls = 1 表示墙
maze-moves = { $count } 步
maze-bad-size = 迷宫应有 { $least } 到 { $most } 行，而不是 { $side } 行。写法如 001,101,100
maze-bad-row = 迷宫的第 { $row } 行必须是 { $side } 个数字（0 表示通路，1 表示墙），不能是 { $value }
maze-closed = 迷宫的第一格和最后一格是起点和终点，不能是墙

## A problem's data

data-walls = 设置墙壁
data-walls-example = 点击格子可以砌墙或拆墙。
# The name of a square, which is on or off.
data-wall = 第 { $row } 行第 { $column } 列的墙
data-items = 输入数据
data-items-example = 先输入各个数，再输入 = 和目标和，如 2, 4, 9 = 13。
data-borders = 更换地图
data-borders-example = 选一张地图，或输入哪些区域相邻，如 1-2, 2-3。在小镇地图上能看出各策略的差别。
data-australia = 澳大利亚
data-town = 小镇
data-unreadable = 无法使用：{ $fault }。

## Sudoku, as a problem of the lesson

blanks-task = 填满空格，使每行、每列、每宫中的数字都不重复。
blanks-meaning = x[k] 是第 k 个空格中的数字，空格按从左到右、从上到下的顺序编号。
blanks-unit = { $unit }[k] 是空格 k 所在的行、列或宫的编号
blanks-given = 若 u 中有已知数 d，则 in_{ $unit }[u][d] 为 1
blanks-level = 第 { $row } 行第 { $column } 列
blanks-choice = 数字 { $digit }
blanks-count = 空格数：{ $count }
blanks-repeats = 这道数独第 { $row } 行第 { $column } 列的 { $digit } 重复了
blanks-changed = 第 { $row } 行第 { $column } 列的已知数被改动了
blanks-its-row-has-that-digit = 同一行已有这个数字
blanks-its-column-has-that-digit = 同一列已有这个数字
blanks-its-box-has-that-digit = 同一宫已有这个数字

## The large Sudoku: names

sudoku-cell = 第 { $row } 行第 { $column } 列
sudoku-row = 第 { $row } 行
sudoku-column = 第 { $column } 列
sudoku-easy = 简单
sudoku-medium = 中等
sudoku-hard = 困难
sudoku-expert = 专家
sudoku-top-left-box = 左上宫
sudoku-top-middle-box = 中上宫
sudoku-top-right-box = 右上宫
sudoku-middle-left-box = 左中宫
sudoku-centre-box = 中央宫
sudoku-middle-right-box = 右中宫
sudoku-bottom-left-box = 左下宫
sudoku-bottom-middle-box = 中下宫
sudoku-bottom-right-box = 右下宫

## The large Sudoku: buttons and menus

sudoku-menu = 菜单
sudoku-game = 游戏
sudoku-help = 帮助
sudoku-level = 难度
sudoku-time = 用时
sudoku-resume = 继续
sudoku-cancel = 取消
sudoku-clues = 自定义题目，已知数 { $count } 个
sudoku-digit = 数字 { $digit }，还剩 { $left } 个
sudoku-left = 剩 { $left } 个
sudoku-all-in = 填完
sudoku-blank = 留空
sudoku-undo = 撤销
sudoku-redo = 重做
sudoku-notes = 笔记
sudoku-hint = 提示
sudoku-back = 上一步
sudoku-skip = 跳过
sudoku-to-digit = 跳到填数
sudoku-paste = 粘贴
sudoku-clear = 清空
sudoku-play = 开始
sudoku-new-game = 新游戏
sudoku-best-times = 最佳用时
sudoku-show-candidates = 显示候选数
sudoku-check = 检查已填数字
sudoku-digit-first = 先选数字
sudoku-watch = 看回溯求解
sudoku-restart = 重新开始
sudoku-copy = 复制
sudoku-choose = 选择难度，或使用自己的题目。
sudoku-paste-one = 粘贴题目
sudoku-type-one = 输入题目
sudoku-copy-what = 复制题目、含你所填数字的当前盘面，或题目的链接。
sudoku-puzzle = 题目
sudoku-position = 当前盘面
sudoku-link = 链接
sudoku-restart-asks = 要重做这道题吗？你填的数字和笔记将被清除，本局也不计入最佳用时。
sudoku-forfeit-asks = 使用帮助后，本局不计入最佳用时。
sudoku-forfeit = 帮帮我
sudoku-no-time = 暂无
sudoku-unranked = 自定义题目，以及用过“提示”“检查已填数字”“看回溯求解”或“重新开始”的游戏，均不计入。

## The large Sudoku: what it says

sudoku-empty = 空
sudoku-given = { $digit }，已知数
sudoku-wrong = { $digit }，错误
sudoku-cell-holds = { $cell }：{ $content }
sudoku-noted = 笔记 { $digits }
sudoku-possible = 候选数 { $digits }
sudoku-begin = 先选格子，再选数字。
sudoku-digit-then-cells = 先选数字，再点要填的格子。
sudoku-noting = 笔记已开启：点数字可添加或删除笔记。
sudoku-not-kept = 你的存档来自更新版本的 Backtrail，所以本局不会保存。
sudoku-typing = 请逐行输入已知数，空格用“留空”，然后选择“开始”。
sudoku-paused = 已暂停，计时停止。
sudoku-solved = 完成！用时 { $time }。
sudoku-best = 这是你在此难度下的最佳用时。
sudoku-best-stands = 你在此难度下的最佳用时是 { $time }。
sudoku-well-done = 做得好！
sudoku-all-right = 到目前为止没有错误。
sudoku-one-wrong = { $cell }的 { $digit } 填错了。
sudoku-many-wrong = 有 { $count } 个数字填错了，已标出。
sudoku-given-is-fixed = 已知数不能修改。
sudoku-note-on-digit = 笔记只能写在空格里。
sudoku-undone = 已撤销。
sudoku-redone = 已重做。
sudoku-no-undo = 没有可撤销的操作。
sudoku-no-redo = 没有可重做的操作。
sudoku-clash = { $unit }中已经有 { $digit } 了。
sudoku-not-read = 这段文本不能用作题目：{ $fault }。
sudoku-flawed = { $fault }。请检查已知数。
sudoku-last-cell = 这是最后一格。请选择“开始”，或选一个格子修改。
sudoku-suspect = { $digit }，已标出
sudoku-suspects =
    { $fault }。{ $count ->
        [1] 去掉标出的已知数就有解了。
       *[other] 去掉任意一个标出的已知数就有解了。
    }

## The large Sudoku: hints. A $unit is a row, a column or a box

hint-mistake = 有一处错误
hint-dead-end = { $cell }的 { $digit } 暂时不违反规则，但会走进死胡同。
hint-ringed = 圈出的数字排除了其他可能。
hint-earlier = 灰色的数字此前已被排除。
hint-erase = 擦掉它
hint-why = 告诉我
hint-proof = 为什么？
hint-next = 下一步
hint-enter = 填入 { $digit }
hint-marked = 已标出：{ $cells }。
hint-struck = 已排除：{ $digits }。
hint-digit-in = { $cell }的 { $digit }
hint-look = 该看哪里
hint-next-digit = 下一个数字
hint-summary = { $cell }应填 { $digit }。证明共需 { $steps } 步。
hint-look-in-unit = 在{ $unit }中，{ $digit } 只有一个位置可填。你能找到吗？
hint-look-at-cell = { $cell }只能填一个数字。你能找到吗？
hint-last-blank = { $unit }只剩一个空格，缺少的数字是 { $digit }。
hint-one-place = 在{ $unit }中，其他空格都不能填 { $digit }，所以它只能填在{ $cell }。
hint-one-digit = 在{ $cell }，除 { $digit } 以外的数字都已被排除。
hint-locked = 在{ $unit }中，{ $digit } 只能填在标出的格子里，而这些格子都在{ $crossed }。所以{ $crossed }的其他格子不能填 { $digit }。
hint-naked = 标出的格子只能填 { $all }，正好占用了这几个数字。所以{ $unit }的其他格子不能填 { $any }。
hint-hidden = 在{ $unit }中，{ $digits } 只能填在标出的格子里，正好把它们占满。所以这些格子不能填其他数字。
hint-fish = 在{ $units }中，{ $digit } 只能填在标出的格子里。所以{ $crossed }的 { $digit } 都在这些格子里，不会在别处。
hint-wing = { $cell }是 { $x } 或 { $y }。无论是哪个，另外两个标出的格子中必有一个是 { $z }。所以，与这两格都同行、同列或同宫的格子不能填 { $z }。
hint-take-back = 在{ $cell }试填 { $digit } 会走进死胡同。所以排除这个 { $digit }。
hint-given-away = 没能推出任何数字。答案中{ $cell }是 { $digit }。
technique-hidden-single = 隐性唯一候选数
technique-naked-single = 唯一候选数
technique-pointing = 宫区块排除
technique-claiming = 行列区块排除
technique-naked-pair = 显性数对
technique-hidden-pair = 隐性数对
technique-naked-triple = 显性三数组
technique-hidden-triple = 隐性三数组
technique-x-wing = X-Wing
technique-swordfish = 剑鱼
technique-xy-wing = XY-Wing
technique-backtrack = 回溯
technique-given-away = 直接揭晓
chain-try = 试填一个数
chain-follow = 顺着推
chain-stuck = 死胡同
chain-suppose = 这里没有技巧可用，那就试一试。假设{ $cell }是 { $digit }，看看会怎样。
chain-one-digit = 那么{ $cell }不能再填 { $lost }，只剩下 { $digit }。
chain-one-place = 那么{ $unit }的其他位置都不能填 { $digit }，只剩下{ $cell }。
chain-no-digit = 但这样{ $cell }就不能再填 { $lost }，没有数字可填了。
chain-no-place = 但这样{ $unit }就没有位置可以填 { $digit } 了。
chain-taken = 其中一个位置已被假设的数字占用。
chain-take-back = 所以全部撤回。

## The handheld. Its LCD is always in English

handheld-up = 上
handheld-down = 下
handheld-left = 左
handheld-right = 右
handheld-select = 确定
handheld-back = 返回
handheld-cell = 第 { $row } 行第 { $column } 列：{ $digit }。
handheld-solutions = 解的个数：{ $solutions }。
legend-home = ← 首页
legend-arrows = 方向键
legend-keys = 按键：方向键、Enter、Esc、A S D F。数独中：1–9 填数，0 擦除，U 撤销，R 重做，H 提示，N 笔记
legend-digit = 填数
legend-erase = 擦除
legend-undo = 撤销
legend-redo = 重做
legend-hint = 提示
legend-notes = 笔记
legend-screenshot = 截图

## The command `sudoku explain`. $losers are the cells that lose a candidate

explain-puzzle = 题目：{ $cells }（{ $level }）
explain-solution = 答案：{ $cells }
explain-box = 第 { $number } 宫
explain-one-place = { $unit }只剩一个位置可填 { $digit }，所以 { $cell } 是 { $digit }。
explain-one-digit = 其他数字都已被排除，所以 { $cell } 是 { $digit }。
explain-locked = 在{ $unit }中，{ $digit } 必在 { $cells }，所以{ $crossed }的其他格子不能填 { $digit }。由此在 { $losers } 排除它。
explain-naked =
    { $cells } 都只能是 { $digits }，所以{ $unit }的其他格子不能填{ $count ->
        [2] 这两个数字
       *[other] 这几个数字
    }。由此在 { $losers } 排除它们。
explain-hidden = 在{ $unit }中，{ $digits } 只能填在 { $cells }，所以这些格子不能填其他数字。
explain-fish = 在{ $units }中，{ $digit } 只能填在{ $crossed }，所以后者的 { $digit } 都在交叉处。由此在 { $losers } 排除它。
explain-wing = { $pivot } 是 { $x } 或 { $y }。若是 { $x }，则 { $first } 是 { $z }；若是 { $y }，则 { $second } 是 { $z }。
explain-either-way = 无论哪种情况，都可在 { $losers } 排除 { $z }。
explain-suppose = 推理链：假设 { $cell } 是 { $digit }。
explain-link = 由于 { $causes }，{ $claim }。
explain-digit-at = { $cell } 是 { $digit }
explain-only-digit = { $cell } 只能是 { $digit }
explain-only-place = { $unit }只剩 { $cell } 可填 { $digit }
explain-no-digit = { $cell } 没有数字可填
explain-no-place = { $unit }没有位置可填 { $digit }
explain-take-back = 出现矛盾，所以全部撤回：{ $cell } 不是 { $digit }。
explain-given-away = 太难了：已没有简单的步骤可用。答案中 { $cell } 是 { $digit }。
explain-repeats = { $digit } 在{ $unit }中重复，位于 { $cells }

## A problem of one's own

own-name = 自定义问题
own-task = 找出所有长度为 { $length } 且符合规则的向量。
own-task-of-lengths = 找出所有长度为 { $shortest } 到 { $longest } 且符合规则的向量。
own-largest = 使 { $score } 最大的是最优解。
own-smallest = 使 { $score } 最小的是最优解。
own-meaning = x[k] 是第 k 位上的值。
own-order = 按以下顺序尝试各个值：{ $values }。
own-choice = 取值 { $value }
own-reason = { $reason }（{ $facts }）
own-goal-missed = 未达到目标
own-caption = 得分 { $score }
step-score = { $score }。
step-a-score = 得分为 { $score }
step-best = 最优解是 x = { $x }，{ $score }。
step-best-so-far = 目前最优的是 x = { $x }，{ $score }。
step-best-kept = 在保留你的选择时，最优的是 x = { $x }，{ $score }。
step-failed = 搜索因出错而停止。
step-extended-anyway = { $choice }：穷举法检验这个向量，无论结果如何都继续扩展。
step-no-longer-solution = 你的选择已是一个解，且无法扩展成更长的解。共尝试 { $tries } 次。
turn-may-go-on = 你可以继续找更长的解。
check-goal-missed = 目前没有冲突，但还没有达到目标。
notice-rules-reloaded = 已重新读取规则。
notice-rules-kept = 规则保持不变：{ $fault }。

## Choosing a problem, and writing one

chooser-title = 选择问题
set-up-choose = 选择问题：{ $problem }
set-up-rules = 修改规则
ask-replace-rules = 你已经写了自己的规则。要替换吗？
editor-keep = 保留我的
editor-field = 问题的规则
editor-title = 你的规则
editor-examples = 示例
editor-error-place = 出错的位置
editor-line = 行
editor-effect = 作用
editor-refuses = 拒绝了 { $count } 次，第一次是 { $x }。
editor-idle = 没有拒绝任何尝试：去掉它，解也不变。
editor-idle-so-far = 至今没有拒绝任何尝试。
editor-search = 搜索
editor-copy = 复制
editor-add = 添加规则：{ $rule }
editor-hint = x[k] 是正在尝试的值，x[i] 是它之前的每个值。规则（rule）写的是必须成立的条件。
editor-hint-window = 用任意编辑器写好规则，再粘贴到这里，或把文件拖到此窗口。
editor-error = { $error }
editor-solutions = 共有 { $count } 个解。
editor-solutions-so-far = 至少有 { $count } 个解。
editor-none = 没有符合这些规则的解。只在最后才成立的条件（如和恰好为某个数）应写成 goal，而不是 rule。
editor-none-yet = 暂未找到解。已尝试 { $tries } 次。
common-all-different = 互不相同
common-increasing = 递增
common-sum = 总和
common-at-most = 至多…
common-exactly = 恰好…
check-ask-values = 请点选或输入答案的各个值。
lesson-more-values = 更多值

## A condition with its values. $left and $right are such as "x[2] = 3"

text-is-equal = { $left } 等于 { $right }
text-is-not-equal = { $left } 不等于 { $right }
text-is-less = { $left } 小于 { $right }
text-is-not-less = { $left } 不小于 { $right }
text-is-greater = { $left } 大于 { $right }
text-is-not-greater = { $left } 不大于 { $right }
text-is-in = { $item } 在 { $among } 中
text-is-not-in = { $item } 不在 { $among } 中
text-is-prime = { $number } 是素数
text-is-not-prime = { $number } 不是素数
text-is-not-known = 在第 { $k } 位时 { $found } 还不确定

## What is wrong with a problem's text. Its keywords, such as "rule", stay in English

text-line = 第 { $line } 行：{ $cause }
text-too-long = 文本最多只能有 { $most } 个字符
text-unknown-line = 每行应以 title、task、let、values、length、rule、goal、maximise、minimise 或 picture 开头，不能以 { $word } 开头
text-line-twice = 第 { $line } 行已经设定过这一项。请只保留其中一行
text-no-values = 缺少取值范围。写法如：values 1..4
text-no-length = 缺少长度。请添加一行，如 length 3；若长度不超过 4 即可，则写：length 1..4
text-too-many-values = 每个位置最多只能有 { $most } 个值
text-too-many-positions = 最多只能有 { $most } 个位置
text-value-twice = { $found } 在取值中出现了两次。请只保留一个
text-bad-word = { $found } 不能作为值。值中不能有空格，各值之间用英文逗号隔开
text-bad-length = 长度应在 1 到 { $most } 之间，不能是 { $found }
text-length-down = 较小的长度应写在前面：{ $longest }..{ $shortest }
text-length-differs = 每行 values 对应一个位置，所以长度是 { $count }。请删去这一行
text-unknown-picture = picture 只能是 board、tiles 或 word
text-bad-board = 在棋盘（board）上，值是 1 到 { $most } 的列号
text-open-quote = 引号没有闭合。请在词的后面补上英文引号
text-unknown-sign = { $sign } 在这里没有意义。可用的是英文符号 + - * / % == != < <= > >=，以及 and、or、not
text-missing = 这一行没写完，还需要：{ $wanted }
text-unexpected = 这里不能是 { $found }，需要的是：{ $wanted }
text-an-operator = 运算符（如 * 或 ==）或行尾
text-a-value = 数、名称或 x[k]
text-a-name = 名称，如 let n = 4
text-name-taken = { $found } 已有别的含义。请换一个名称
text-unknown-name = { $found } 未定义。要定义它，请添加一行，如：let { $name } = 4
text-no-if = 不支持“if”。要表示“如果 A，那么 B”，请写：not (A) or B
text-no-j = “j”只能用在 sum、count、min 或 max 中。要表示两个位置，请用 i 和 k：x[i] != x[k]
text-name-in-other-case = { $found } 未定义。名称区分大小写，请写 { $name }
text-unquoted-word = { $found } 未定义。如果指的是值，请写 "{ $name }"
text-unknown-function = { $found } 不是函数。可用的函数有 abs、min、max、sum、count、gcd 和 prime
text-unknown-word = { $found } 不在取值范围内：{ $known }
text-quoted-number = 引号只用于取值中的词。请把 { $found } 改成不带引号的数
text-needs-index = 请指明是哪一项，如 { $name }[k]，或用 sum({ $name }) 求和
text-needs-one-argument = { $name } 的括号里只能有一个参数
text-needs-two-arguments = { $name } 至少需要两个数，如 { $name }(x[k], 3)
text-needs-condition = { $found } 不是条件。请用 == 或 < 把它与别的值比较
text-condition-as-value = { $found } 是条件，而这里需要值。要统计它成立的次数，请用 count(…)
text-needs-number = { $found } 是词，而这里需要数。可以用列表给每个词对应一个数，如 price[x[k]]
text-needs-word = { $found } 是数，而取值都是词。请写一个词，如 "{ $word }"
text-bad-position = x 的下标只能由 k、i 和数字构成，如 x[k-1]
text-not-fixed = { $found } 在搜索中会变化。这里只能用数和 let 定义的名称
text-i-in-score = i 只能用在 rule 或 goal 中。要遍历各个位置，请用 sum 或 count
text-chained = 一次只能比较两个值，如：1 < x[k] and x[k] < 5
text-total-in-total = 遍历各位置的 sum、count、min 或 max 不能嵌套。请分开写
text-huge-number = 这个数太大了。不超过 18 位的数都可以
text-too-deep = 括号最多只能嵌套 { $most } 层
text-too-many-operators = 一行最多只能有 { $most } 个运算符。请拆成几条规则
text-too-much-work = 加上这一行后，每次尝试耗时太长。请少用 sum 和 count，或减小长度
text-overflow = { $found } 超出了 64 位整数的范围。请用小一些的数
text-bad-division = { $found } 是 { $left } 除以 { $right }。被除数不能小于 0，除数不能小于 1
text-no-item = { $name }[{ $place }] 不存在：下标范围是 1 到 { $count }
text-no-cell = { $name }[{ $row }][{ $column }] 不存在：行号范围是 1 到 { $count }，列号范围是 1 到 { $width }
text-negative-division = { $found } 是 { $left } 除以 { $right }，而各种编程语言对负数的取整方式不同。如果正负号无关紧要，请写：{ $mended }
text-score-not-known = 得分 { $found } 用到了某个解没有填的位置。请用 x[k] 表示最后一位，或使用固定长度
text-needs-two-indices = 二维表需要行、列两个下标，如 { $name }[x[k-1]][x[k]]
text-uneven-table = 表的第 { $row } 行长度为 { $found }，而第一行长度为 { $width }。请使各行等长
text-bad-word-picture = 连写时无法区分 { $short } 和 { $long } 的开头。请删去这一行
slip-nothing-runs = 在 { $found } 中，每一项的 { $name } 都相同。遍历位置的变量是 j。请写：{ $line }
slip-nothing-runs-bare = { $found } 必须遍历各个位置。请在其中写不带下标的 x，如 sum(x) 或 count(x == 1)
slip-part-of-list = { $found } 只遍历前 k 项。如果本意如此，请在其中写 { $name }[j]。要遍历整个列表，请写：{ $line }
text-no-for = j 会自动从 1 取到 k，不必写范围，如 sum(x[j])。如果只要之前的位置，请写 x[j-1]
text-no-bars = 不支持竖线。求距离请写 abs(x[i] - x[k])，条件之间的“或”请写 or
text-no-power = 不支持乘方。请用乘法，如 x[k] * x[k]
text-list-of-words = 列表中只能放数。要判断是否为某些词，请把它们写在规则里，如：x[k] in ("a", "e")
report-only-last = 第 { $line } 行是 goal，只在最后一位检验。每一位都必须成立的条件应写成 rule。
report-score-of-last = 第 { $line } 行只计算最后一位的得分。要全部累加，请仿照 sum(c[j][x[j]]) 来写。
report-every-try = 第 { $line } 行是 rule，每个部分解也都必须满足它。只在最后才成立的条件应写成 goal。
slip-position-zero = { $found } 不存在，因为位置从 1 开始编号。请写：{ $line }
slip-position-beyond = { $found } 不存在，因为位置是 1 到 { $length }。要表示最后一位，请写：{ $line }
slip-position-ahead = { $found } 此时总是还没填，因为 k 是目前的最后一位。请写：{ $line }
slip-position-never = 检验这一行时，{ $found } 总是还没填。请使用 1 到 k 之间的位置，如 x[k-1]
slip-last-untested = { $found } 只表示之前的位置，所以最后一位永远不会被检验。请写：{ $line }
slip-word-order = 各行 values 中 { $one } 和 { $other } 的先后顺序不一致。请在每行按同一顺序列出各词，并在第一行列全，如：values { $words }。要禁止某个词出现在某一位，可用 x[1] != "{ $word }" 这样的规则
slip-dash = { $found } 不是范围：范围要用两个英文句点。请写：{ $line }
slip-punctuation = { $found } 会连同标点被当成一个词。如果本意如此，请加上英文引号。否则请写：{ $line }
slip-all-different = 规则必须是表达式。要表示“互不相同”，请写：rule x[i] != x[k]
slip-plain-words = 规则必须是表达式，文字说明请写在 # 之后。例如：x[i] != x[k]（互不相同），x[k] > x[k-1]（递增），sum(x) <= 10，count(x == 1) <= 2
report-refused = 第 { $line } 行剪枝 { $count } 次，第一次是 { $x }。
report-idle = 第 { $line } 行没有剪掉任何分支：去掉它，解也不变。
report-idle-so-far = 第 { $line } 行目前还没有剪掉任何分支。

## The ready-made problems. Each name and reason also goes into a text, so it must be one line

ready-used = 已经用过了
ready-in-order = 没有按从小到大的顺序
ready-too-large = 和太大了
ready-same-column = 在同一列
ready-same-diagonal = 在同一斜线上
product-name = 可重复排列
product-task = 用 1 到 { $n } 组成所有长度为 { $p } 的序列，数可以重复。
arrangements-name = 选排列
arrangements-task = 从 1 到 { $n } 中选 { $p } 个数排成一行，不能重复。
combinations-name = 组合
combinations-task = 从 1 到 { $n } 中选 { $p } 个数，不考虑顺序。
subsets-name = 子集
subsets-task = 从 1 到 { $n } 中选一个或多个数，不考虑顺序。
partitions-name = 整数拆分
partitions-task = 把 { $n } 写成若干个正整数之和，不考虑顺序。
parentheses-name = 括号生成
parentheses-task = 用 { $n } 对括号写出正确匹配的括号序列。
parentheses-too-many = 左括号太多
parentheses-none-open = 没有可匹配的左括号
combination-sum-name = 组合总和
combination-sum-task = 用 { $items } 凑出和 { $target }，每个数可以用任意多次。
knapsack-name = 0-1 背包
knapsack-task = 各物品的重量为 { $weights }，价值为 { $worths }。每件物品可选（1）或不选（0），在总重量不超过 { $capacity } 的前提下使总价值最大。
knapsack-capacity = 容量：{ $capacity }
knapsack-c = 背包容量
knapsack-w = 各物品的重量
knapsack-v = 各物品的价值
knapsack-too-heavy = 超重了
knapsack-weighs = 总重量将达到 { $weight }，而背包容量是 { $capacity }
knapsack-key = 重量 · ★ 价值
knapsack-weight = 重量 { $weight } / { $capacity }
knapsack-worth = 价值 { $worth }
knapsack-best = 找到的最优：★ { $worth }
knapsack-unequal = 每件物品都要有重量和价值。现有 { $weights } 个重量、{ $worths } 个价值
salesman-name = 旅行商
salesman-task = 从城市 1 出发，经过 { $n } 个城市各一次，再回到起点。求最短的回路。
salesman-distances = 各城市之间的距离
salesman-start = 路线不是从城市 1 出发的
salesman-visited = 这个城市已经去过
set-partitions-name = 集合划分
set-partitions-task = 把 1 到 { $n } 分成若干组。x[k] 是数 k 所在的组，各组按首次出现的顺序编号。
set-partitions-first = 第一组的编号不是 1
set-partitions-skips = 跳过了一个组号
prime-ring-name = 素数环
prime-ring-task = 把 1 到 { $n } 从 1 开始排成一个环，使任意相邻两数之和都是素数。
prime-ring-start = 环不是从 1 开始的
prime-ring-neighbours = 相邻两数之和不是素数
prime-ring-ends = 首尾两数之和不是素数

## Reading answers, and marking what a program has printed. A $mistake follows "a program that"

answer-none = 没有找到答案。
answer-rows = 图形应有 { $needed } 行，现在有 { $rows } 行
answer-bad-row = 棋盘的第 { $row } 行必须有 { $n } 格，且恰有一个皇后
answer-unreadable = 无法识别：{ $fault }。
answer-bad-pairs = 这些数对没有恰好给出每个位置一次
answer-no-return = 路线没有回到起点
answer-no-item = { $value } 不是物品，或出现的次数太多
answer-bad-squares = 每个格子都要有行号和列号
answer-bad-start = 路径不是从左上角出发的
answer-bad-move = 第 { $number } 步缺失或不合规则
answer-bad-way = 标出的格子没有连成一条从一角到另一角的路径
answer-lone-number = { $number } 既不是解，也不是答案的个数（{ $count }）。
# Never shown. A word is a whole run of characters between digits, spaces or punctuation, so each
# phrase is listed whole. One that names the best score is in both the best and the score lists.
output-words-total = 共 共有 一共 一共有 总共 总共有 共计 总计 合计 总数 总数为 总数是 个数 个数为 数量 找到 找到了 共找到 共找到了 一共找到 一共找到了 总共找到
output-words-solutions = 子集 排列 全排列 组合 路径 划分 拆分 解 个解 种解 组解 无解 解法 种解法 个解法 可行解 个可行解 解数 解的个数 解的个数为 解的个数是 解的总数 解的总数为 解的数量 解的数量为 方案 种方案 个方案 方案数 方案数为 方案数是 方案总数 方案总数为 总方案数 总方案数为 种方法 方法数 种摆法 种放法 种走法 种情况 个答案 种着色方案 种涂色方案 路径数 条路径 条路线 排列数 种排列 个排列 个全排列 种全排列 组合数 种组合 个组合 子集数 个子集 种拆分 种划分 个素数环
output-words-best = 最优 最佳 最大 最小 最短 最少 最优解 最优解为 最优解是 最优方案 最优方案为 最佳方案 最短路径 最短路径为 最短路径是 最短路线 最短路线为 最短回路 最优路径 最优路径为 最优路线 最佳路线 最优值 最优值为 最大值 最大值为 最小值 最小值为 最大价值 最大价值为 最大价值是 最大总价值 最大总价值为 最优价值 背包最大价值 背包最大价值为 背包的最大价值为 最短距离 最短距离为 最短距离是 最短路程 最短路程为 最短长度 最短路径长度 最短路径长度为 最少步数 最少步数为 最短步数 最小费用 最小费用为 最小花费 最小代价
output-words-score = 得分 价值 价值为 总价值 总价值为 费用 总费用 花费 代价 长度 总长度 路径长度 距离 总距离 路程 总路程 步数 结果 结果为 结果是 答案 答案为 答案是 最优值 最优值为 最大值 最大值为 最小值 最小值为 最大价值 最大价值为 最大价值是 最大总价值 最大总价值为 最优价值 背包最大价值 背包最大价值为 背包的最大价值为 最短距离 最短距离为 最短距离是 最短路程 最短路程为 最短长度 最短路径长度 最短路径长度为 最少步数 最少步数为 最短步数 最小费用 最小费用为 最小花费 最小代价
output-words-prompt = 请输入 输入 请按任意键继续
output-words-filler = 的 为 是 有 个 种 组 条 步 时 中
output-words-preposition = 当 从
answer-at-line = 第 { $line } 行：{ $words }
answer-line = 第 { $line } 行 { $text }
answer-skipped = { $count ->
    [1] 已跳过{ $first }。
   *[other] 已跳过 { $count } 行，最先跳过的是{ $first }。
    }
answer-from-zero = 输出从 0 开始编号，所以每个值都已加 1。
answer-how = 请每行输出一个解的 x，各值之间用空格隔开。{ $meaning }
check-summary = 共 { $answers } 个答案，其中 { $solutions } 个是解。
mark-summary = 共 { $answers } 个答案：{ $counts }。
mark-counts = { $right } 个正确，{ $wrong } 个错误，{ $missing } 个遗漏
mark-repeated = { $count } 个重复
mark-misplaced = { $count } 个顺序不对
mark-extra = { $count } 个多余
mark-first-wrong = 第一处错误：第 { $line } 行，{ $x }。{ $reason }
mark-first-unread = 第一处错误：第 { $line } 行。{ $reason }
mark-not-best = 它不是最优解。
mark-wrong-lines = 错误的行：{ $lines }。
mark-repeated-lines = 重复的行：{ $lines }。
mark-misplaced-lines = 比搜索顺序提前的行：{ $lines }。
mark-extra-lines = 不属于前 { $first } 个解的行：{ $lines }。
mark-missing = 遗漏：{ $solutions }。
mark-too-long = 搜索太长，无法列出所有遗漏的解。请改为只求前几个解。
mark-other-problem = 这里没有一个是“{ $title }”的解。如果程序解的是别的问题或规模，请先改好设置。
mark-cause = 犯了这个错误的程序，输出正好就是这样。
mark-parting = 它的搜索从第 { $step } 步起与正确的搜索不同。
mark-headline = { $verdict }。{ $summary }
mark-order = 顺序不同
mark-undecided = 无法判定
mark-unclear = 有一行的意思不明确。
mark-false-number = 它给出的一个数是错的。
mark-has-solution = 这个问题有解：{ $x }。
mark-no-mistake = 所有答案都正确，只是顺序与回溯法的不同。这不算错：用交换法或按列填写的程序就会这样输出。
mark-use-any-order = 加上 --any-order 即判为正确。
mark-best-alone = 最优值是 { $score }，程序给出的正是它。
mark-best-is = 只给出最优解也算完整的答案，它的得分是 { $score }。
mark-empty = 内容为空。
mark-all-same = 这 { $count } 个答案全都相同。
mark-each-repeated = 输出的每个解都出现了 { $count } 次。
mark-false-total = 第 { $line } 行给出的总数是 { $stated }，而实际有 { $count } 个解。
mark-false-score = 第 { $line } 行给出的最优值是 { $stated }，而实际是 { $best }。
mark-total-unknown = 搜索太长，无法核对第 { $line } 行的总数。请去掉这一行。
mark-causes = 犯了其中任何一个错误的程序，输出都正好是这样，所以仅凭输出无法区分。
mark-try-size = 换成更大的规模就能区分（{ $size }）。
line-no-answer = 不是答案
line-right = 正确
line-early = 顺序提前
line-extra = 多余
line-repeated = 重复
line-wrong = 错误
mistake-rule-with-reason = 是不是漏了判断“{ $test }”（{ $reason }）？
mistake-first-value = 枚举取值的循环，起点是不是小了 1？
mistake-not-undone = 回溯时是不是没有恢复标记或累加和，使已撤销的值仍被算在内？
mistake-not-copied = 是不是每次保存的都是同一个列表，而不是它的副本？
mistake-start = 下一层是不是从 start + 1 开始，而不是从所选的值 + 1 开始？
mistake-no-swap-back = 递归调用之后，是不是忘了交换回来？
mistake-swap-from-start = 交换的循环是不是从第一个位置开始，而不是从 k 开始？
mistake-every-order = 是不是每一层都尝试了所有的行或元素，使每个解都按各种顺序重复出现？
mistake-rule = 是不是漏了判断“{ $test }”？
mistake-abs = “{ $test }”中是不是漏了 abs？
mistake-diagonal = 是不是只判断了一个方向的斜线，就像“{ $test }”少了 abs 那样？
mistake-late = i 的循环是不是晚开始了一位，从未检查 x[1]？
mistake-early = i 的循环是不是早结束了一位，从未检查 x[k-1]？
mistake-comparison = “{ $test }”的边界是不是差了 1：多写或少写了等号，或者循环有同样的问题？
mistake-last-value = 枚举取值的循环是不是漏了最后一个值？
mistake-stop = 是不是找到第一个解就停止了？
mark-open = 评测我的程序
mark-field = 你的程序的输出
mark-edit = 修改
mark-listing = 你粘贴的内容
mark-first-lines = 这里只列出前 { $count } 行，所有行都已批改。
mark-cause-heading = 可能的原因
mark-ask = 请运行你求解“{ $title }”的程序，并粘贴它的全部输出。
mark-ask-first = 程序应在第 { $first } 个解处停止。
mark-busy = 正在评测……
mark-any-order = 顺序不限
mark-clear = 重新粘贴
mark-show = 查看第 { $step } 步
mark-right = 正确
mark-wrong = 不正确

## Practice. Each $x and $answer is a vector, a number or an option

practise = 练习
practice-mix = 综合
practice-easy = 简单
practice-medium = 中等
practice-hard = 困难
practice-unfit = “{ $title }”无解或搜索太长，无法出成适合笔算的题目
practice-goal = 解必须满足 { $goal }。
practice-rule = 规则：{ $rule }。
practice-for-each = { $formula }（对 k 之前的每个 i）
practice-refused = 出现以下情况时舍弃该值：{ $reason }。
practice-refused-by = 出现以下情况时舍弃该值：{ $reason }。规则是 { $rule }。
practice-notation = x[k] 是第 k 个位置上的值，规则对每个 k 都必须成立。
practice-length = 每个解有 { $length } 个位置。
practice-lengths = 每个解有 { $shortest } 到 { $longest } 个位置。
practice-value = 值
practice-place = 位置
practice-sorted = 每个解只写一次，其中的数从小到大排列。
practice-positions = 按以下顺序填写：{ $positions }。
practice-all-count = 这里每个解都算，不只是最优解。
practice-given = 用回溯法最先得到的解依次是：{ $solutions }。
practice-progress = 第 { $number } 题，共 { $count } 题
practice-choose = 选择问题：{ $title }
practice-tap = 请点选答案
practice-reply = 你的答案：{ $reply }
practice-answer = 提交
practice-question = 题目
practice-correct = 答对了，是 { $answer }。
practice-show = 看演示
practice-next = 下一题
practice-previous = 上一题
practice-score = 共 { $count } 题，答对 { $right } 题。
practice-again = 再来一轮
back-to-question = 返回题目
back-to-question-short = ← 题目
homework = 作业
ask-next = 已给出的解之后，下一个解是什么？
ask-numbered = 第 { $number } 个解是什么？
ask-after = { $x } 的后一个解是什么？
ask-before = { $x } 的前一个解是什么？
ask-last = 最后一个解是什么？
ask-count = 一共有多少个解？
ask-count-from = 以 { $value } 开头的解有多少个？
ask-never = 下列哪一个不是解？
skill-going-on = 接着往下搜索
skill-middle = 从中途回溯
skill-order = 理解搜索顺序
skill-counting = 计数
skill-rules = 理解规则
wrong-answer-is = 答案是 { $answer }。
wrong-not-whole = 这还不是解：{ $facts }。
wrong-too-few = 少了，应有 { $answer } 个。
wrong-too-many = 多了，应有 { $answer } 个。
wrong-is-generated = 这是第 { $number } 个解。答案是 { $answer }。
wrong-not-last = 这是一个解，但它后面还有 { $answer }。
wrong-between = 这是一个解，但中间还有 { $answer }。
wrong-other-number = 这是第 { $number } 个解。答案是第 { $wanted } 个解：{ $answer }。

## Homework, for the pupil and for the teacher

homework-title = 作业，{ $pupil } 号
homework-heading = { $label } · { $pupil } 号 · 日期：______________ · 得分：______
homework-bad-link = 作业链接在 { $value } 处被截断或改动了。请重新索取
homework-newer = 这份作业需要更新版本的 Backtrail
homework-review = 请检查你的答案。提交后就不能再修改了。
homework-hand-in = 交作业
homework-send = 请把这个作业码发给老师。它包含你的答案，不含你的姓名。
homework-code = 你的作业码
homework-copy = 复制作业码
homework-search = 查看搜索过程
homework-on-paper = 请把答案写在这里；也可以打开下面的链接作答，再把得到的作业码发给老师：
homework-scan = 请扫描二维码
homework-key = { $label } 的答案：仅供教师使用
homework-shared = 别人也用这台电脑吗？发出作业码之后：
homework-forget = 清除我的答案
homework-open-link = 要查看作业，请打开它的链接。
homework-go-on = 继续做作业
practice-go-on = 继续本轮练习
homework-link = 链接
# Never shown: lower-case words that mark the headings of a class list, with commas between them.
# A cell of only these words heads a column of names.
names-words-heading = 姓名, 名字, 全名, 中文名, 中文姓名, 真实姓名, 学生, 学生姓名, 学生名字, 同学, 学员, 学员姓名, 考生, 考生姓名
names-words-part = 姓, 名, 姓氏
names-on-line = 第 { $line } 行：{ $fault }
names-empty = 姓名为空
names-not-text = 有些字符已损坏。请在电子表格中把名单另存为“CSV UTF-8”
# No pupil is called this, so a row that has it may have other columns too.
# A cell that is one of these heads a column of numbers.
names-none = 没有姓名。请每行写一个
names-too-many = 一份作业的名单最多只能有 { $most } 人
names-too-long = 姓名最多 { $most } 个字符
names-twice = { $name } 已经在名单中。请加上标记以区分两人
names-no-column = 没有第 { $column } 列。列数：{ $count }
names-open-quote = 第 { $line } 行的姓名延续到了下一行。是否有引号没有闭合？
names-nameless = 以下各行没有姓名，已略去：{ $lines }。
csv-separator = ,
set-pupils = 学生：{ $count } 人
set-no-pupil = 这份作业中没有编号为 { $number } 的学生
set-damaged = 作业文件已损坏，或被手动修改过
set-copies-differ = { $number } 号学生在这里是 { $ours }，在该文件中却是 { $theirs }。请删除其中一人后重新载入
set-other-file = 这不是 Backtrail 的作业文件
set-newer = 这份作业需要更新版本的 Backtrail
class-open = 教师专区
class-sets = 你的作业
class-no-sets = 一份作业对应一个班级：每名学生一张练习卷和一个链接，另有答案和成绩。
class-new = 新建作业
class-load = 载入作业
class-handed-in = { $pupils } 人中已交 { $sent } 人
class-label = 名称，例如“高二 3 班，第 3 周”
class-knobs = 你改过的数对所有学生保持不变，其余的数按难度调整。
class-sample = 样卷
class-another-draw = 换一组
class-pupils = 学生
class-mark = 批改
class-names = 学生姓名，每行一个
class-ask-names = 粘贴姓名（每行一个）或整张表格。只会用到姓名。
class-choose-file = 选择 CSV 文件
class-ask-columns = 请点选姓名所在的一列或几列。
class-column = 第 { $number } 列：{ $cells }
class-has-heading = 第一行是表头
class-heading-left-out = 第一行作为表头，未计入。
class-check = 核对名单
class-review = 点击姓名可修改或删除。
class-make = 生成作业
class-ready = 作业已生成。请分发练习卷或链接，再粘贴学生发回的作业码。
class-keep = 在本机保存作业
class-ask-keep = 要把作业连同姓名和成绩保存在这台电脑上吗？使用此浏览器的任何人都能看到。
class-keep-no = 不，这是公用电脑
class-keep-yes = 是，保存
class-not-kept = 关闭或刷新 Backtrail 后这份作业就会消失。每次修改后请下载保存。
class-save = 下载作业文件
class-copy-link = 复制链接：{ $name }
class-two-codes = 作业码不一致
class-hand-out = 分发
class-this-set = 这份作业
class-page = 页面地址
class-ask-page = 学生从哪个网址打开本页面？留空则练习卷上不印链接。
class-page-wrong = 学生无法打开该地址。它必须以 https:// 或 http:// 开头
class-page-local = 这些链接只能在本机打开。分发之前，请修改“页面地址”。
class-add = 添加学生
class-rename = 修改名称
class-delete = 删除作业
class-delete-yes = 删除
class-ask-delete = 要删除这份作业及其姓名和成绩吗？之后只能用已下载的副本批改它的作业码。
class-paste = 粘贴作业码
class-fault = { $fault }。
class-sheets = 打印作业
class-key = 打印答案
class-links = 链接（CSV）
class-ask-codes = 粘贴作业码，周围有其他文字也没关系。只会保存作业码。
class-download = 下载成绩
class-pupil = { $number } 号学生
class-remove = 移除
class-one-sheet = 打印这张练习卷
class-forget = 删除作业码 { $code }
results-name = 姓名
results-mark = 得分
results-question = 第 { $number } 题
results-remark = 第一处错误
results-no-code = 未交作业码。
results-mistake = 第 { $number } 题：{ $question }学生答 { $reply }。{ $objection }
results-marked = 共 { $pupils } 人，已批改 { $marked } 人。
results-missing = 未交：{ $names }。
results-hardest = 最难的是第 { $number } 题，考查“{ $skill }”。{ $marked } 人中有 { $right } 人答对。
results-of = { $name }：{ $words }
results-same-code = 第 { $lines } 行的作业码相同，只批改一次。
results-two-codes = 第 { $lines } 行的作业码不同，分别答对 { $marks } 题。请只保留一个。
results-mistyped = 第 { $line } 行：{ $written } 输入有误或不完整。请让学生重发。
results-newer = 第 { $line } 行：{ $written } 输入有误，或来自更新版本的 Backtrail。
results-other-set = 第 { $line } 行：{ $written } 属于另一份作业，或属于不在本作业中的学生。
results-two-kept = 收到了不同的作业码，分别答对 { $marks } 题。请只保留一个。
results-none-found = 这段文字中没有作业码。如果聊天记录导出为 zip 文件，请先解压。
mark-unsure-total = 第 { $line } 行的 { $stated } 是全部解的个数吗？实际个数是 { $count }。如果它表示别的意思，请删去这一行。
mark-unsure-score = 第 { $line } 行的 { $stated } 是最优值吗？实际最优值是 { $best }。如果它表示别的意思，请删去这一行。
mark-unread-best = 无法从第 { $line } 行（{ $text }）或其下方读出解。请在那里输出最优解的各个值，或删去这一行。
