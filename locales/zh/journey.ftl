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
