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
game-kept = 另一局已保存在菜单的“未完成的游戏”中。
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
