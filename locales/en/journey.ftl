## The daily challenge

daily-label = Daily { $date }
daily-share = Smart Snake { $date } ({ $twists }): { $score ->
    [one] 1 point
   *[other] { $score } points
    }{ $streak ->
    [0] {""}
    [1] {""}
   *[other] , { $streak } days in a row
    }

## The journey: its worlds, and the title of each stage with its tip

world-1 = The meadow
stage-hatchling = Hatchling
stage-hatchling-tip = Eat the fruit. The edges lead round to the other side.
stage-gates = Four gates
stage-gates-tip = Hedges end the game. Their gates are short cuts.
stage-gold = A glint of gold
stage-gold-tip = Every fifth meal brings a golden fruit. The sooner, the more points.
stage-lily-pond = Lily pond
stage-lily-pond-tip = Go round the pond, and leave yourself a way out.
stage-harvest = Harvest
stage-harvest-tip = Plan a path past several fruits, but drop it all for gold.
stage-sports-day = Sports day
stage-sports-day-tip = First to the goal wins. A crash only costs you time.
