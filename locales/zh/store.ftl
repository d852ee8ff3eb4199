## Settings: the name of each, its line of help, and names for its values

setting-size = 棋盘
setting-size-help = 棋盘的宽和高，每边 2 到 256 格。
size-10x9 = 迷你
size-17x15 = 小
size-20x20 = 中
size-30x20 = 宽
size-40x26 = 大
size-64x36 = 超大
setting-width = 宽度
setting-height = 高度
setting-level = 关卡
setting-level-help = 带墙的棋盘：内置关卡，或你自己画的地图。
level-none = 空棋盘
setting-walls = 墙壁
setting-walls-help = 碰到边界时可以死亡、停下或穿到另一边。
walls-kill = 撞墙即死
walls-block = 撞墙停下
walls-wrap = 穿墙
setting-speed = 速度
setting-speed-help = 每秒走几步。
speed-2 = 龟速
speed-4 = 悠闲
speed-6 = 慢
speed-8 = 正常
speed-10 = 稍快
speed-12 = 快
speed-15 = 很快
speed-20 = 狂飙
speed-30 = 飞速
speed-60 = 闪电
setting-speed-up = 越吃越快
setting-speed-up-help = 每吃一次就快一点。
setting-food = 食物
setting-food-help = 同时出现的食物数量。
setting-length = 长度
setting-length-help = 蛇的初始长度。
setting-start = 起点
setting-start-help = 蛇从哪里出发（关卡可以另行规定）。
start-middle = 中间
start-corner = 角落
start-random = 随机
setting-obstacles = 障碍
setting-obstacles-help = 随机散落的墙块。
setting-rival = 对手
setting-rival-help = 和你抢食物的其他蛇。
rival-human = { player-human }
rival-easy = { player-easy }
rival-medium = { player-medium }
rival-hard = { player-hard }
rival-greedy = { player-greedy }
rival-smart = { player-smart }
setting-goal = 目标
setting-goal-help = 达到这个分数即获胜。有对手时就是一场竞赛。
setting-twist = 花样
setting-twist-help = 额外的规则，可任意组合。
setting-theme = 主题
setting-theme-help = 颜色和形状。
setting-language = 语言
setting-language-help = 菜单和提示的语言。
language-en = English
language-zh = 中文
setting-steering = 连续转向
setting-steering-help = 连按的转向依次执行，或只取最后一次。
steering-queue = 依次执行
steering-last = 只取最后
setting-sound = 声音
setting-sound-help = 窗口里的音效。
setting-terminal-sound = 声音
setting-terminal-sound-help = 终端里的音效。
setting-reduced-motion = 减少动画
setting-reduced-motion-help = 关闭窗口里的平滑移动和特效。
value-true = 开
value-false = 关
value-none = 无
value-usual = 默认
turn-mode = 回合模式
choose-from = 可选：{ $words }
choose-switch = 请填 true 或 false
choose-number = 请填 { $least } 到 { $most } 的整数
choose-or = { $advice }，或 { $word }
too-many-people = 一个键盘最多 { $most } 人一起玩

## The built-in levels

map-pond = 池塘
map-pillars = 石柱
map-arena = 竞技场
map-cross = 十字
map-heart = 爱心
map-windmill = 风车
map-brackets = 括号
map-orchard = 果园
map-diamond = 钻石
map-rooms = 四间房
map-slalom = 回转
map-stars = 星空
map-fortress = 堡垒
map-spiral = 螺旋
map-web = 蛛网
map-labyrinth = 迷宫

## The settings file

template-top =
    智能贪吃蛇的设置。去掉某项设置前面的 # 即可启用。
    命令行选项优先于本文件。在菜单里做的选择会写到这里，你的注释会保留。
template-keys =
    一个按键或一个列表：一个字符，或 "space"、"enter"、"esc"、"tab"、"home"、"end"。可设置的动作：
    { $actions }
template-themes =
    自定义主题以另一个主题为底，可以修改这些颜色：
    { $colours }
settings-key = { $key }：{ $advice }
settings-syntax = 每行应是 名称 = 值、[小节] 或 # 注释（{ $cause }）
settings-section = 这里必须是一个 [小节]
settings-unknown = 这里没有这项设置；可选：{ $words }
settings-twice = 设置了两次，请删去一处
settings-bad-key = 按键是一个字符，或 space、enter、esc、tab、home、end；方向键始终可用
settings-key-taken = “{ $key }”已有别的用途，请换一个键
settings-bad-colour = 颜色请写成六位十六进制数，如 "#5fd75f"
settings-not-utf8 = settings.toml 不是 UTF-8 编码
settings-spoilt = settings.toml 里有错误
level-gone = 找不到关卡“{ $name }”，改用空棋盘。

## Files

in-file = { $file }：{ $cause }
in-line = { $file }，第 { $line } 行：{ $cause }
in-map = { $file }，{ $cause }
io-not-found = 没有这个文件或文件夹
io-denied = 没有权限
io-folder = 这是一个文件夹
io-full = 空间已满
over-limit = 文件超过了 { $mib } MiB 的上限
no-home = 没有主目录：请把 SNAKE_HOME 设为存放游戏文件的文件夹
cannot-save = 无法保存，但可以继续玩：{ $cause }（{ $folder }）
cannot-read = 无法读取 { $cause }
cannot-write = 无法写入 { $file }：{ $cause }
would-overwrite = { $file } 里是别的内容，覆盖会丢失：请换一个文件名
wrong-extension = { $file } 的扩展名不对：请用 .{ $right } 结尾
set-aside = 有文件损坏，已改名为 { $file }
from-newer = 有文件来自更新的版本，未作改动：{ $file }
not-a-backup = 这不是完整的智能贪吃蛇进度文件

## The command line: what it prints

fillable = 可填满
no-scores = 还没有得分记录。运行 snake 吃点东西吧。
more-scores = 还有 { $count } 条，用 --all 查看
score-seeded = 自选种子 { $seed }
own-levels = 自己做的关卡请放在 { $folder }
journey-list-hint = 用 'snake --stage 名字' 玩其中一关，或用 'snake journey' 依次闯关。
no-terminal = 没有终端，改用回合模式。

## The command line: what it refuses

two-lines =
    { $first }
    { $second }
usage-no-value = '{ $flag }' 后面缺少值
usage-value = '{ $value }' 不能用于 '{ $flag }'：{ $advice }
usage-unknown = 无法识别 '{ $word }'
usage-command-first = 命令要写在最前面，如 'snake { $command } --help'
usage-twice = '{ $flag }' 只能用一次
usage-conflict = '{ $flag }' 不能和 '{ $other }' 同时使用
usage-missing = 还需要 '{ $flag }'
usage-not-unicode = 有参数不是 Unicode 文本
usage-other = 这些参数不能这样组合
usage-similar = 你要的也许是 '{ $word }'
usage-see-help = 请看 'snake --help'。
or-rival-bot = { $advice }；自己的程序请用 --rival-bot
no-such-stage = 'snake journey --list' 可以列出各关
no-such-theme = 没有 '{ $name }' 这个主题：{ $advice }
no-such-level = 没有 '{ $name }' 这个关卡或文件：'snake levels' 可以列出关卡
level-has-ending = 没有 '{ $name }' 这个文件，但有 '{ $file }'：请用这个名字
needs-terminal = 没有终端可以显示：请在终端里运行，或加上 --window
built-without-window = 这个版本不含窗口：运行 'snake' 在终端里玩
turns-one-player = 回合模式只有一位玩家：请选电脑对手，如 --rival easy

## The command line: help

heading-usage = 用法：
heading-commands = 命令
heading-arguments = 参数
heading-options = 选项
heading-rules = 规则
heading-look = 外观
help-values = {" "}[{ $words }]
help-default = {" "}[默认：{ $value }]
command-snake = 终端和桌面上的贪吃蛇，自动驾驶总能填满棋盘
command-snake-more =
    示例：
      snake                           开始玩：用方向键转向
      snake journey                   闯关，赢取星星
      snake --daily                   今日挑战
      snake --rival easy --goal 15    和电脑比赛
      snake --twist portals,bonus     加点花样（也可以按 Esc 打开菜单）
      snake window                    在窗口里玩
      snake watch --speed 200         看自动驾驶填满棋盘
      snake bench --bot ./bot         测试你自己的程序
command-help = 显示某个命令的帮助
command-play = 在终端里玩（默认）
command-window = 在桌面窗口里玩
command-journey = 闯关
command-turns = 回合模式：每输入一个字母走一步
command-turns-more =
    输入 w、a、s、d 移动，一行可以写多个；输入 q 退出。
    默认使用 --preset classic 的规则。

    示例：
      snake turns
      snake turns --describe
      echo ssdd | snake turns --seed 7
command-scores = 列出排行榜
command-levels = 列出关卡，或打印某一关的地图
command-levels-more =
    示例：
      snake levels
      snake levels pillars > mine.txt   以它为底稿画自己的地图……
      snake --level mine.txt            ……然后开玩
command-settings = 显示设置文件的路径，没有则创建
command-completions = 输出 shell 的补全脚本
command-completions-more =
    示例：
      snake completions bash > ~/.local/share/bash-completion/completions/snake
command-man = 输出 man 手册页
flag-help = 显示帮助
flag-version = 显示版本
flag-lang = 语言，默认跟随系统
flag-json = 输出 JSON
flag-window = 在窗口里显示
flag-record = 把回放写入这个文件
flag-size = 棋盘大小，每边 2 到 256 格；10 表示 10x10 [默认：20x20]
flag-level = 关卡：'snake levels' 列出的名字、地图文件，或 none
flag-rival = 再加一条蛇；可重复，最多七条
flag-rival-bot = 再加一条蛇，由你的程序操纵
flag-stage = 闯关中的一关，所有规则由它决定
flag-daily = 今日挑战；若同时指定其他规则，则只用日期作种子
flag-seed = 种子、规则和走法相同，游戏就完全相同 [默认：随机]
flag-preset = 一组预设，其他选项可以覆盖它
flag-theme = 主题：garden、meadow、neon、paper、retro、outline、console、ascii，或你自定义的
flag-sound = 音效；窗口里默认开启，=false 关闭
flag-describe = 用一句话描述局面来代替棋盘，便于读屏软件朗读
flag-journey-list = 列出各关和你的星星
flag-scores-all = 列出全部得分，而不只是每种规则的前十名
flag-scores-json = 以 JSON 输出全部得分及其规则和回放文件
flag-levels-level = 要打印地图的关卡
flag-shell = 目标 shell

## What is wrong with a map

level-fault = 第 { $line } 行第 { $column } 列：{ $cause }
level-no-map = 没有找到地图：用 * 或 # 画墙，空格或 . 表示地面
level-not-utf8 = 这个字符无法读取：请把文件另存为 UTF-8
level-stray = 无法识别的字符 { $character }：* 或 # 是墙，H 是蛇头，X 是蛇身，$ 是食物，空格或 . 是地面
level-tab = 制表符宽度不定：地面请用空格或点
level-ragged = 这一行宽 { $width }，而第一行宽 { $expected }：请改成一样宽
level-too-large = 地图太大：每边最多 { $most } 格
level-too-small = 地图太小：每边至少 { $least } 格
level-no-floor = 地图没有可走的地面：请在墙之间留出相连的空格或点
level-second-head = 出现了第二个蛇头：最多只能有一个 H
level-no-head = X 是蛇身，却没有蛇头：墙请用 * 或 # 画，或在一端写上 H
level-broken-body = 蛇身不是一条链：X 必须从 H 起逐格相连；墙请用 * 或 # 画
level-no-pair = 数字 { $digit } 是传送门，必须正好出现两次
