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
