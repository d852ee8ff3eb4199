### Smart Snake in Chinese.

## Words

verbatim = { $text }
title = 智能贪吃蛇
score = 得分
length = 长度
best = 最高
moves = 步数
speed = 速度
rival = 对手
wins = { $name }获胜
language-name = 中文
comma = ，

## Why no game can be played by some rules

rules-size = 尺寸写作“宽x高”，每边 2 到 256，例如 20x20
rules-length = 放不下这么长的蛇：长度请选 1 到 { $most }，或换大一点的棋盘
rules-no-food = 必须有食物：请选 1 个或更多
rules-speed = 速度请选每秒 1 到 { $most } 步
rules-obstacles = 放不下这么多障碍：请选 { $most } 个或更少，或换大一点的棋盘
rules-no-room = 这个棋盘放不下蛇和食物：请换大一点的
rules-snakes = 一局只能有 1 到 { $most } 条蛇：请减少对手
rules-goal = 目标请选 1 分或更多
rules-opening = 开局的位置与棋盘不符

## Why a stored game cannot be used

replay-newer = 它来自更新版本的智能贪吃蛇：请升级程序后再打开
replay-unreadable = 它不是完整的智能贪吃蛇回放：{ $cause }
replay-rules = 按它的规则无法开局：{ $cause }
replay-seats = 其中各条蛇的玩家或步数对不上
replay-moves-after-end = 游戏结束后它还有多余的步骤
replay-wrong-result = 它记录的结果是“{ $stated }”，但按步骤得出的是“{ $found }”

## Players, by kind

player-human = 真人
player-easy = 简单
player-medium = 中等
player-hard = 困难
player-greedy = 贪心蛇
player-smart = 智能蛇
player-cycle = 绕圈蛇
player-bot = 程序

## Twists: the name of each, and its rule in one line

twist-bonus = 金果
twist-bonus-rule = 每吃五次出现一个金果，越快吃到分越高！
twist-portals = 传送门
twist-portals-rule = 从一个传送门进去，从另一个出来。
twist-bricks = 砖块
twist-bricks-rule = 每吃两次多出一块墙。
twist-poison = 毒果
twist-poison-rule = 吃到毒果扣两分，还会变短两格。
twist-winged = 飞果
twist-winged-rule = 食物会飘动，碰到东西就弹开。
twist-twin = 双头
twist-twin-rule = 每吃一次，头尾互换。
twist-key = 钥匙
twist-key-rule = 先拿到钥匙，才能吃食物。
twist-dark = 黑夜
twist-dark-rule = 只有蛇头附近是亮的。
twist-peaceful = 和平
twist-peaceful-rule = 不会死，但被咬到的蛇会断掉。
theme-garden = 花园
theme-meadow = 草地
theme-neon = 霓虹
theme-paper = 白纸
theme-retro = 怀旧
theme-outline = 线框
theme-console = 控制台
theme-ascii = 字符

## Players

you = 你
player-number = { $number ->
    [1] 玩家一
    [2] 玩家二
    [3] 玩家三
   *[4] 玩家四
    }
rival-number = 对手{ $number }
the-snake = 蛇
autopilot = 自动驾驶
assisted = 有辅助
replay = 回放
replay-of = 回放：{ $game }
to-beat = 目标
bot-log = 标准错误输出
date = 日期

## Keys, and what they do

key-arrows = 方向键
key-space = 空格
key-enter = 回车
key-up-down = 上下
key-left-right = 左右
do-steer = 转向
do-pause = 暂停
do-go-on = 继续
do-restart = 新游戏
do-rewind = 重播
do-autopilot = 自动驾驶
do-take-over = 接管
do-menu = 菜单
do-quit = 退出
do-speed = 调速
do-faster = 加快
do-slower = 减慢
do-step = 单步
do-route = 路线
do-seek = 跳转
do-choose = 选择
do-change = 更改
do-confirm = 确定
do-back = 返回
do-mute = 静音
do-unmute = 开声音
do-share = 分享

## Prompts and news

press-to-start = { $input ->
    [touch] 滑动屏幕开始
   *[keys] 按方向键开始
    }
your-turn = { $input ->
    [touch] 轮到你了：请滑动屏幕
   *[keys] 轮到你了：请按方向键
    }
paused = { $input ->
    [touch] 已暂停，滑动屏幕继续。
   *[keys] 已暂停，按方向键继续。
    }
welcome-back = { $input ->
    [touch] 这是你没玩完的一局，滑动继续。
   *[keys] 已暂停。这是你上次没玩完的一局。
    }
keys-of = { $name }：{ $keys }
swipe-own-half = 两人各在半边屏幕上滑动
back-soon = 你马上就会回到场上。
stuck = 自动驾驶无法再吃到食物。
pilot-failed = 电脑玩家出错了，这是 Smart Snake 的问题，请报告
pilot-failed-game-kept = 电脑玩家出错了，游戏已保存。
does-not-fit = 这个棋盘放不下。
cut-to-fit = 长度或障碍已减少，以适应棋盘。
game-kept = 刚才那局在菜单里。
game-saved = 游戏已保存，再次运行 snake 即可继续。
use-latin-letters = 请用方向键，或切换到英文输入。
sound-is-on = 声音已打开。
sound-is-off = 声音已关闭。
gif-started = 正在生成 GIF……
gif-saved = 已保存 { $file }
gif-failed = 无法保存 GIF：{ $cause }

## The cards before a game

stage-goal = 拿到 { $goal } 分即可过关。
stage-race-goal = 最先拿到 { $goal } 分即可过关。
stage-par = { $stars } 颗星：不超过 { $moves } 步。
daily-intro = 今天大家玩的都是这一局。
daily-streak = 已连续 { $days } 天
challenge = 挑战
beat-score = 要超过的分数是 { $score }。

## The card after a game

game-over = 游戏结束
you-win = 你赢了！
board-filled = 棋盘填满了！
goal-reached = 达成目标！
draw = 平局
stalled = 停滞
stage-cleared = 过关！
journey-done = 最后一关通过了！
filled-in = 用 { $moves } 步填满了每一格。
reached-in = 用 { $moves } 步拿到 { $goal } 分。
cleared-in = 你用了 { $moves } 步。
hit-wall = { $name }撞到了墙。
hit-self = { $name }撞到了自己。
you-hit-self = 你撞到了自己。
hit-rival = { $name }撞到了{ $snakes ->
    [2] 另一条蛇。
   *[other] 别的蛇。
    }
hit-head-on = { $snakes ->
    [2] 两条蛇迎头相撞。
   *[other] 有蛇迎头相撞。
    }
higher-score-wins = 得分高的一方获胜。
others-play-on = 其他的蛇继续比赛。
no-meal = 已有 { $moves } 步没吃到食物。
bot-broke-off = { $name }没有给出有效的回答。
rounds-won = 获胜局数：{ $tally }
not-counted = 有辅助，不计入排行榜。
counted-until-help = 自动驾驶之前的 { $score } 分计入排行榜。
assisted-no-stars = 有辅助，不得星。
new-best = 新纪录！
new-star = 多得了一颗星！
all-stars = 星星全拿到了！
challenge-won = 挑战成功！
share-line = 我在 Smart Snake 里得了 { $score } 分，你能超过吗？
button-next = 下一关
button-retry = 重试
button-again = 再玩一局
button-replay = 回放
button-gif = GIF
button-share = 分享

## The menu: each row, and its line of help

menu-continue = 继续
menu-continue-help = 回到游戏。
menu-again = 再玩一局
menu-again-help = 再来一局同样的游戏。
menu-new-game = 新游戏
menu-new-game-help = 按你选的规则玩一局。
menu-journey = 旅程
menu-journey-help = 一关一关地闯，学习新玩法，收集星星。
menu-daily = 每日挑战
menu-daily-help = 每天一局，人人相同。
daily-played = 最高 { $best }
menu-race = 竞速
menu-race-help = 抢在电脑之前达到目标。
menu-two-players = 双人游戏
menu-two-players-help = 和身边的朋友对战。
menu-watch = 观看自动驾驶
menu-watch-help = 看它填满棋盘，也可以随时接管。
menu-scores = 排行榜
menu-scores-help = 你最好的成绩，都可以回放。
menu-unfinished = 未完成的游戏
menu-unfinished-help = 接着玩之前放下的一局。
menu-rules = 规则
menu-rules-help = 棋盘、关卡、速度、对手和玩法。
menu-settings = 设置
menu-settings-help = 主题、语言、声音和操作。
menu-help = 帮助
menu-help-help = 怎么玩，以及各种玩法的说明。
menu-keys = 按键
menu-keys-help = 查看和更改按键。
menu-quit = 退出
menu-quit-help = 没玩完的一局会被保存。
menu-back = 返回
menu-back-help = 回到上一页。
stars-of = { $stars }/{ $all } 颗星
stage-locked = 未解锁
stage-locked-help = 请先通过前面的关卡。
menu-start = 开始
menu-start-help = 棋盘、速度和玩法与“规则”中的相同。
menu-people = 人数
menu-people-help = 最多四人共用一个键盘。
menu-goal = 胜者
menu-goal-help = 比分数时，撞了只会损失时间。
goal-first-to = 先得 { $goal } 分
goal-last-snake = 活到最后
menu-rivals = 对手
menu-rivals-help = 由电脑控制的蛇。
menu-skill = 水平
menu-skill-help = 前三档会像人一样失误，最高一档不会。
no-scores-yet = 暂无记录，先去吃点东西吧！
menu-table-help = { $title }：共 { $games } 局
points = { $count } 分
score-seeded = { $score }（指定种子）
menu-score-help = 回放这 { $moves } 步。
menu-seeded-help = 这一局指定了种子 { $seed }，可以事先练习。
rules-start-game = 更改规则后会开始新的一局。
size-of-level = 大小由关卡决定，选择空棋盘后才能更改。
menu-width = 宽度
menu-width-help = 自定棋盘横向的格数。
menu-height = 高度
menu-height-help = 自定棋盘纵向的格数。
menu-default-rules = 恢复默认规则
menu-default-rules-help = 把所有规则恢复成最初的样子。
menu-open-board = 空棋盘
menu-open-board-help = 里面没有墙，大小随意。
menu-level-help = 在这个关卡上开始一局。

## The page of keys

keys-other = 其他按键
menu-key-help = 按回车，再按新的键。
press-new-key = 请按新的键，按 Esc 取消。
key-is-fixed = 方向键和回车的用途不能更改。
menu-default-keys = 恢复默认按键
menu-default-keys-help = 把所有按键恢复成最初的样子。
action-up = 上
action-left = 左
action-down = 下
action-right = 右
action-pause = 暂停
action-restart = 新游戏
action-autopilot = 自动驾驶
action-menu = 菜单
action-quit = 退出
action-faster = 加快
action-slower = 减慢
action-step = 前进一步
action-step-back = 后退一步
action-route = 显示路线
action-mute = 开关声音
action-replay = 回放
action-gif = 保存 GIF
action-share = 分享
action-help = 帮助

## The page of help

help-aim = 目标
help-aim-help = 吃食物长大得分，撞到墙或蛇就结束，填满棋盘即获胜。
help-steering = 转向
help-steering-help = 方向键总是可以转向，快速连按两次可以掉头。
help-swiping = 转向
help-swiping-help = 在任意位置滑动。手指不抬起，一笔就能连续转向。
help-stars = 星星
help-stars-help = 达到关卡目标得一颗星，步数更少可得两到三颗。
help-races = 竞速
help-races-help = 先达到目标的获胜。撞了的蛇保留分数，稍后回到场上。
help-autopilot = 自动驾驶
help-autopilot-help = 它随时可以接管，但只有之前的分数才算数。
help-saving = 保存
help-saving-help = 游戏会随时保存，下次打开可以接着玩。

## For screen readers

full-stop = 。
row-of = 第 { $row } 项，共 { $rows } 项
score-of = { $name }：得分 { $score }
describe-away = 还有 { $moves } 步回到场上；得分 { $score }。
describe-bonus = 金果在{ $place }。
describe-poison = 毒果在{ $place }。
describe-key = 食物锁住了，钥匙在{ $place }。
describe-rival = 对手在{ $place }。
describe-portal = 传送门在{ $place }。
up = 上
down = 下
left = 左
right = 右
cells-to = { $count } 格向{ $direction }
and = 、
description = 朝{ $heading }；食物在 { $food }；可走 { $clear }；得分 { $score }。

## The daily challenge

daily-label = 每日挑战 { $date }
daily-share = Smart Snake { $date }（{ $twists }）：{ $score } 分{ $streak ->
    [0] {""}
    [1] {""}
   *[other] ，已连续 { $streak } 天
    }

## The journey: its worlds, and the title of each stage with its tip

world-1 = 草地
stage-hatchling = 破壳
stage-hatchling-tip = 去吃水果。从一边出去，会从另一边回来。
stage-gates = 四道门
stage-gates-tip = 撞上树篱就结束。穿过门可以抄近路。
stage-gold = 金光一闪
stage-gold-tip = 每吃五个水果会出现一个金果，越早吃到得分越多。
stage-lily-pond = 荷塘
stage-lily-pond-tip = 绕着池塘走，给自己留条退路。
stage-harvest = 丰收
stage-harvest-tip = 一路多吃几个水果，金果出现就先去吃它。
stage-sports-day = 运动会
stage-sports-day-tip = 先达到目标分数的获胜。撞了只会耽误时间。

world-2 = 遗迹
stage-doorways = 任意门
stage-doorways-tip = 进入传送门，会从同号的另一个门出来，方向不变。
stage-two-courts = 两座庭院
stage-two-courts-tip = 中间的缺口能过去，传送门也能。
stage-rubble = 落石
stage-rubble-tip = 吃着吃着会落下石块，但不会正好落在你面前。
stage-colonnade = 柱廊
stage-colonnade-tip = 传送门每次位置不同，出发前先看一眼。
stage-cave-in = 塌方
stage-cave-in-tip = 多吃金果，在石块堆满之前达到目标。
stage-chariot-race = 战车赛
stage-chariot-race-tip = 两个对手在绕圈跑，你可以走传送门。

world-3 = 沼泽
stage-toadstools = 毒蘑菇
stage-toadstools-tip = 看清楚：有一个果子有毒，每吃一次它就换地方。
stage-dragonflies = 蜻蜓
stage-dragonflies-tip = 朝食物将要到的地方去，别追它现在的位置。
stage-reeds = 芦苇荡
stage-reeds-tip = 芦苇之间没多少地方可以躲。
stage-islets = 小洲
stage-islets-tip = 四边相通，可以从另一头去截住食物。
stage-will-o-wisp = 鬼火
stage-will-o-wisp-tip = 食物会飞，金果和毒果却不动。
stage-regatta = 赛舟会
stage-regatta-tip = 这个对手更快。离它近的果子就别抢了。

world-4 = 城堡
stage-drawbridge = 吊桥
stage-drawbridge-tip = 先拿钥匙，再吃食物。
stage-mirror-hall = 镜厅
stage-mirror-hall-tip = 每吃一次，尾巴就变成头。留意尾巴朝哪边。
stage-keep = 主楼
stage-keep-tip = 四扇门都能进出，挑最近的走。
stage-ballroom = 舞厅
stage-ballroom-tip = 金果不会让你掉头，顺路就吃。
stage-secret-stairs = 暗梯
stage-secret-stairs-tip = 四角的房间有暗梯相连。
stage-joust = 比武
stage-joust-tip = 钥匙一拿，谁都能吃。不如让对手去拿。

world-5 = 洞穴
stage-lantern = 提灯
stage-lantern-tip = 你只看得见身边，要记住身体在哪里。
stage-hot-spring = 温泉
stage-hot-spring-tip = 这里不会死，尽管放开跑。
stage-stalagmites = 石笋
stage-stalagmites-tip = 食物会发光，石头不会。
stage-glow-worms = 萤火虫
stage-glow-worms-tip = 追着亮光走，也别忘了看岩石。
stage-blind-alleys = 摸黑
stage-blind-alleys-tip = 摸索着走吧，撞墙只会停下。
stage-night-race = 夜赛
stage-night-race-tip = 对手也带着灯。

world-6 = 山顶
stage-switchbacks = 盘山路
stage-switchbacks-tip = 传送门连着山顶和山脚。
stage-rockfall = 山崩
stage-rockfall-tip = 吃了毒果，就得多挨几块落石。
stage-eagles = 山鹰
stage-eagles-tip = 你去拿钥匙时，食物还在飞。
stage-ice-mirror = 冰镜
stage-ice-mirror-tip = 新的蛇头可能在传送门的另一边。
stage-blizzard = 暴风雪
stage-blizzard-tip = 石块在黑暗中落下。多吃金果才能早点下山。
stage-crown = 王冠
stage-crown-tip = 各地的高手都来了，拿出全部本事吧。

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

## The browser

board-label = 游戏画面。方向键控制方向，Esc 键打开菜单。
menu-enter-code = 输入分享码
menu-enter-code-help = 玩朋友发来的挑战，或看他们的回放。
menu-open-file = 打开文件
menu-open-file-help = 保存的进度、回放或地图。
menu-save-progress = 把进度存成文件
menu-save-progress-help = 浏览器可能清除数据，文件能留住你的星星和分数。
progress-saved = 进度已下载。
progress-loaded = 进度已载入，共 { $games } 局。
gif-downloaded = GIF 已下载。
gif-not-made = 无法生成 GIF。
share-replay-line = 来看我的 Smart Snake 回放：
link-copied = 链接已复制。
code-copied = 分享码已复制，可在菜单的“输入分享码”里使用。
copy-this = 请复制：
paste-code = 请粘贴分享码或链接：
no-code = 里面没有分享码。分享码以 snake1 开头。
cannot-open-code = 无法打开这个链接：{ $cause }
cannot-open-file = 无法打开 { $file }：{ $cause }
file-unreadable = 无法读取这个文件。
code-damaged = 它不完整或已损坏，请重新完整复制
too-long-to-share = 这一局太长，放不进链接。
too-many-moves = 它超过了 { $most } 步的上限
next-value = { $row }：下一个
previous-value = { $row }：上一个

### Desktop only. The browser's build leaves out all from here on.

## The terminal and the window

too-small = 这个棋盘需要 { $size } 的终端。
make-room = 请放大终端，或在菜单中选择小一点的棋盘。
turn-keys = 输入 w（上）、a（左）、s（下）、d（右）或 q（退出），然后按回车。
no-reversing = 蛇不能直接掉头。
window-needs-library = 窗口需要 { $library } 库：请安装它，或用 'snake' 在终端里玩
no-display = 没有可以打开窗口的显示器：请用 'snake' 在终端里玩
display-refused = 窗口需要 24 位色，这个显示器无法显示：请用 'snake' 在终端里玩
display-lost = 显示器已断开：重新启动游戏即可继续

## The command line: what it prints

fillable = 可填满
no-scores = 还没有得分记录。运行 snake 吃点东西吧。
more-scores = 还有 { $count } 条，用 --all 查看
seed-chosen = 自选种子 { $seed }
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
    除非 --length、关卡或竞速另有规定，蛇从随机的一格开始。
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
    除非 --length、关卡或竞速另有规定，每条蛇从随机的一格开始。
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
