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
