## Help: the commands of bot authors

command-watch = 观看自动驾驶或你的程序玩
command-watch-more =
    按键：+ 和 - 调速度，空格暂停，. 和 , 前进、后退一步，v 显示路线，Tab 接手。

    示例：
      snake watch --size 30 --speed 10000    几秒钟看完一整局
      snake watch --loop --speed 60          屏幕保护
      snake watch --bot ./bot --seed 12      "snake bench" 用这个种子玩的那一局
      snake watch --bot ./bot --pilot hard   几个选手同场比赛
command-bench = 不显示画面连玩多局，并给出报告
command-bench-more =
    除非用 --length 或关卡另行指定，蛇从随机的一格开始。
    不读取设置文件。

    示例：
      snake bench --size 30 --games 20           智能蛇玩 30x30
      snake bench --bot ./bot --pilot greedy     你的程序和自动驾驶，种子相同
      snake bench --bot "./bot 2>>debug.log"     保存它写到标准错误的内容
      snake bench --bot ./bot --rival greedy     与对手对战，交换位置各一局
      snake bench --bots class --csv grades.csv  给一个文件夹里的程序评分
      snake bench --seed 1 --games 1000 --json   供脚本使用
command-tournament = 让程序和自动驾驶两两对战，并排出名次
command-tournament-more =
    除非用 --length 或关卡另行指定，每条蛇从随机的一格开始。
    不读取设置文件。程序以你的权限运行，没有沙箱。

    示例：
      snake tournament --bots class --size 11              class 里每个文件夹是一个程序
      snake tournament --bots class --run "java Bot"       都用同一条命令启动
      snake tournament --bots class --goal 15              竞速赛
      snake tournament --bot ./old --bot ./new --pilot hard --replays games
command-pilot = 充当程序：通过标准输入输出使用自动驾驶
command-pilot-more =
    一局以 "game 宽 高 墙" 和 "obstacles 列表" 两行开始。
    一个问题是 "food 列表"、"rival 列表" 和 "you 列表" 三行。
    列表是个数加上同样多对 "x y"，蛇头在最前。
    回答是由 w、a、s、d 组成的一行。

    示例：
      printf "game 9 9 kill\nfood 1 6 7\nyou 2 1 0 0 0\n" | snake pilot
      snake bench --bot "snake pilot --pilot greedy"
command-replay = 回放、校验、解说一局游戏，或导出为图片
command-replay-more =
    示例：
      snake replay                        回放你的上一局
      snake watch --record win.json       录下一局，然后：
      snake replay win.json --check       校验结果
      snake replay win.json --explain     看它是怎么结束的
      snake replay win.json --gif win.gif
      snake replay win.json --png win.png --at 100

heading-players = 选手
flag-pilot = 内置的自动驾驶；不指定选手时为 smart
flag-pilot-pilot = 负责回答的自动驾驶
flag-bot = 启动你的程序的命令，如 ./bot 或 "python3 bot.py"，或程序所在文件夹的路径
flag-bots = 一个文件夹，其中每个子文件夹是一个程序
flag-run = 在程序的文件夹里启动它的命令 [默认：run、bot、bot.exe、bot.py 中先找到的]
flag-effort = 智能蛇的搜索力度
flag-time-limit = 程序每次回答的时限
flag-pilot-race = 按竞速赛来玩：撞了的蛇会回到场上
flag-jobs = 同时进行的局数 [默认：每个核心一局]
flag-csv = 把每一局写成这个文件里的一行
flag-replays = 把每一局的回放写进这个文件夹
flag-bench-games = 每个选手在每个关卡的局数，种子依次递增
flag-bench-json = 以一个 JSON 对象输出数据
flag-bench-level = "snake levels" 里的名字，或地图文件；可重复，逐个测试
flag-bench-length = 初始长度 [默认：1]
flag-bench-rival = 再加一条蛇：easy、medium、hard、greedy 或 smart；可重复
flag-bench-seed = 第一局的种子 [默认：随机]
flag-tournament-games = 每对选手的局数，每个种子交换位置各一局
flag-tournament-json = 以一个 JSON 对象输出排名
flag-tournament-length = 初始长度 [默认：1]
flag-tournament-seed = 每对选手第一局的种子 [默认：随机]
flag-watch-window = 在窗口中显示
flag-watch-loop = 每局结束后自动开始新的一局
flag-watch-length = 初始长度 [默认：1]
flag-watch-swap-seats = 从对手的位置出发，与测试和循环赛每隔一局的做法相同
flag-replay-file = 回放文件 [默认：你的上一局]
flag-replay-watched = 使用上一次观看的那一局
flag-replay-window = 在窗口中显示
flag-replay-check = 不显示画面，输出结局、得分和步数
flag-replay-explain = 输出带坐标的最后几个局面，以及结束的原因
flag-replay-gif = 导出为最长半分钟的 GIF 动图
flag-replay-png = 把其中一个瞬间导出为图片
flag-replay-at = --png 或 --explain 所用的步数 [默认：最后一步]

## Wrong calls

give-command = 请给出启动程序的命令，如 ./bot
give-seconds = 请给出 0.001 到 { $most } 之间的秒数，如 0.5 或 10
give-move = 请给出步数，0 表示开局
quote-command = 由多个词组成的命令要加引号，如 { $flag } "{ $command }"
bots-unreadable = 无法读取文件夹 { $folder }：{ $cause }
bots-none = { $folder } 里没有文件夹：请在其中给每个程序建一个文件夹，或用 --bot 指定单个程序
bench-human-rival = 测试时对手不能是真人：请选 --rival greedy 或其他自动驾驶
tournament-players = 循环赛需要 2 到 { $most } 个选手：请用 --bots、--bot 和 --pilot 指定
tournament-too-long = 总局数会超过一千万：--games 请选 { $most } 或更少
tournament-one-level = 循环赛只用一个关卡：--level 只能给一次
tournament-rival = 循环赛的选手互为对手：要增加选手，请用 --pilot 或 --bot
swap-needs-rival = --swap-seats 需要有对手才能交换：请加上 --rival
no-such-move = 这一局没有这一步：--at 请选 0 到 { $last }
nothing-played = 还没有玩过：先玩一局，或指定回放文件
nothing-watched = 还没有观看过：先运行 "snake watch"，或指定回放文件
cannot-replay = 无法回放 { $file }：{ $cause }

## What a bot did wrong

bot-fault = 程序 '{ $name }' { $fault }
bot-fault-stderr =
    { $headline }
    {"  "}它的标准错误输出结尾是：
    { $lines }
fault-at = 种子 { $seed }，第 { $move_number } 步：{ $fault }
fault-not-started = 无法启动：{ $cause }
fault-missing = 找不到：请检查拼写；当前文件夹里的程序要写成 ./名字
fault-missing-from-folder = 找不到：它的文件夹里要有 run、bot、bot.exe 或 bot.py，或 --run 指定的程序
fault-not-executable = 无法运行：请先编译、加上执行权限（chmod +x），或写明解释器，如 "python3 bot.py"
fault-quit = 没有回答就退出了：每个 `you` 行都要回答，一局接一局，直到输入结束
fault-failed = 没有回答就退出了（退出码 { $status }）：请排查出错的原因
fault-killed = 没有回答就崩溃了（{ $signal }）：请排查出错的原因
fault-closed-output = 关闭了标准输出：回答要从那里发出，请不要关闭
fault-slow-start = 启动超过了 { $seconds } 秒：要在这之前读取第一行，或把 --time-limit 设得更长
fault-silent = 在 { $seconds } 秒内没有回答：每次回答后要刷新输出（C 用 fflush(stdout)，Python 用 flush=True），不要读 `you` 行之后的内容，或加大 --time-limit
fault-fell-silent = 之前正常，这次在 { $seconds } 秒内没有回答：请检查死循环或漏掉回答的分支，或加大 --time-limit
fault-not-reading = 在 { $seconds } 秒内没有读取输入：每一行都要读，或加大 --time-limit
fault-unfinished = 输出了 { $text }，但 { $seconds } 秒内没有换行：每次回答都要以换行结束
fault-empty = 回答了空行：即使无路可走，也要给出 w、a、s、d 之一
fault-nonsense = 回答了 { $text }，这不是路线：请只用 w、a、s、d 回答，其他内容请写到标准错误
fault-early = 还没读完问题就回答了：请读到 `you` 行结束，再回答一次
fault-surplus = 对一个问题回答了多行，第二行是 { $text }：每个 `you` 行只回答一次，其他内容请写到标准错误
fault-too-long = 输出的一行超过了 1 MiB 的上限：请缩短路线，并以换行结束
failed-games = 它在 { $failed } 局中出错。
forfeited-games = 它在 { $failed } 局中出错，因此另外 { $forfeits } 局判负。
see-again = 重现：{ $command }
see-why = 查看原因：{ $command }
see-last-boards = 查看最后几个局面：{ $command }

## What is wrong with the lines that a pilot is sent

pilot-waiting = 正在等待程序协议的输入，如 "game 9 9 kill"。想看自动驾驶玩，请改用 "snake watch"。
input-line = 输入的第 { $line } 行：{ $mistake }
input-too-long = 超过了 1 MiB 的上限：每个列表都要以换行结束
input-unknown-word = 它以 { $word } 开头：一行要以 game、obstacles、food、rival、you 或 end 开头，或是某种玩法的行
input-unknown-twist = { $word } 不是玩法的名字：请写成 bonus,key 这样
input-no-game = 还没有开局：请先发送 `game 9 9 kill` 这样的一行
input-game = 一局以 `game 宽 高 墙` 开始：每边 2 到 256，墙是 kill、block 或 wrap
input-not-a-number = { $word } 不是个数或坐标：请写不小于 0 的整数
input-count = 列表是个数加上恰好同样多对 `x y`，如 `food 1 6 7`
input-off-board = 格子 { $cell } 在 { $size } 的棋盘之外：从左上角的 0 0 数起
input-overlap = 格子 { $cell } 被占用了两次：障碍、食物、道具和蛇不能重叠
input-gap = 格子 { $from } 和 { $to } 不相邻：请从头到尾列出蛇身
input-no-food = 问题里没有食物：每个 `you` 行之前都要发送 `food 1 6 7` 这样的一行
input-no-snake = 蛇一格也没有：至少要列出蛇头
input-rivals = 一个问题最多有 { $most } 个对手
input-portals = 传送门最多 32 对，格子各不相同，如 `portals 2 1 1 7 7`
input-items = 每种道具最多一个，如 `key 1 6 7`
input-timer = `timer 剩余 总数` 要跟在金果之后，剩余步数在 1 到总数之间
input-drift = `drift` 是个数加上每个食物的 `DX DY 步数`：DX 和 DY 是 1 或 -1，步数是 1 到 3

## The reports of a benchmark and a tournament

progress-games = { $done }/{ $all } 局
progress-left = ，还需 { $time }
series-interrupted = 已提前停止，只统计了已完成的对局。
one-seed = 种子 { $seed }
seed-range = 种子 { $first } 到 { $last }
and-more = { $list }，另有 { $more } 个
bench-heading = { $games } 局，{ $rules }，{ $seeds }
bench-against = { $rules }，对手 { $rivals }
bench-lost = { $name } 输了 { $count } 个种子：{ $seeds }
bench-stderr = '{ $name }' 的标准错误输出结尾是：
bench-stderr-tip = 要全部保存，请在程序的命令后（引号内）加上 2>>debug.log。
bench-rival-failed = 这个对手出错或被判负的对局都算它输，所以其他选手的成绩偏高。
tournament = 循环赛
tournament-heading = { $players } 个选手，每对 { $games } 局，{ $rules }，{ $seeds }
tournament-final = 观看决赛（{ $first } 对 { $second }）：
column-rank = 名次
column-player = 选手
column-won = 通关
column-died = 死亡
column-stalled = 停滞
column-wins = 胜
column-draws = 平
column-losses = 负
column-faults = 出错
column-slowest = 最慢回答
column-time = 用时
column-rating = 等级分
column-points-against = 对阵积分
column-score-on = 各关得分
column-ran-into = 撞到
column-wall = 墙
column-obstacle = 障碍
column-itself = 自己
column-rival = 对手
column-head_on = 迎头相撞

## Why a game ended

explain-heading = { $players }，{ $rules }，种子 { $seed }
explain-axes = x 向右增大，y 向下增大，程序先收到 x。$ 是食物，* 是墙。
explain-after = { $moves ->
        [0] 开局：
       *[other] 第 { $moves } 步之后：
    }
explain-way = { $way ->
        [left] 向左
        [right] 向右
        [up] 向上
       *[down] 向下
    }（{ $letter }）
explain-head = { $name } 在 { $head }
explain-food = { $head }，食物在 { $food }
explain-next = { $position }。它{ $way }走。
explain-neck = { $position }。它要{ $way }走，那是自己的脖子，所以继续直行。
explain-stays = { $position }。
explain-crash = 第 { $number } 步：{ $name } { $way }从 { $from } 走到 { $to }，{ $death ->
        [wall] 撞到了棋盘边上的墙
        [obstacle] 撞到了障碍
        [itself] 撞到了自己
        [rival] 撞到了对手
       *[head_on] 与对手迎头相撞
    }。
explain-unfinished = 第 { $moves } 步之后，这一局还没有结束。
explain-goal = 第 { $moves } 步达到了目标。
explain-filled = 第 { $moves } 步填满了棋盘。
explain-stalled = 第 { $moves } 步判为停滞：在格子数十倍的步数内，没有蛇取得进展。最后一次吃到食物是第 { $last_meal } 步。
explain-fault = 第 { $number } 步：{ $name } 违反了协议，这一局判负。
explain-score = 得分：{ $scores }
explain-winner = 比分：{ $scores }。{ $name } 获胜。
explain-draw = 比分：{ $scores }。平局。
explain-swapped = 如果把 x 和 y 对调，它的走法正好通向食物。程序是不是把 x 当成了行号？
explain-upside-down = 如果把上下对调，它的走法正好通向食物。程序是不是以为 y 向上增大？
