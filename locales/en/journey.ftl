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

world-2 = The ruins
stage-doorways = Doorways
stage-doorways-tip = Go into a portal, and come out of its twin, heading the same way.
stage-two-courts = Two courts
stage-two-courts-tip = The gap is one way across. The portals are two more.
stage-rubble = Rubble
stage-rubble-tip = Stones fall as you eat, but never right in front of you.
stage-colonnade = Colonnade
stage-colonnade-tip = The portals stand somewhere else each time. Look before you set off.
stage-cave-in = Cave-in
stage-cave-in-tip = Gold gets you to the goal before the stones pile up.
stage-chariot-race = Chariot race
stage-chariot-race-tip = Two rivals run the long way round. You know a shorter one.

world-3 = The marsh
stage-toadstools = Toadstools
stage-toadstools-tip = Look twice: one fruit is bad, and it moves at each meal.
stage-dragonflies = Dragonflies
stage-dragonflies-tip = Head for where the food will be, and not where it is.
stage-reeds = Reeds
stage-reeds-tip = Between the reeds there is little room to dodge.
stage-islets = Islets
stage-islets-tip = The edges are open, so come at the food from the other side.
stage-will-o-wisp = Will-o'-the-wisp
stage-will-o-wisp-tip = The food flies, but the gold and the bad fruit lie still.
stage-regatta = Regatta
stage-regatta-tip = This rival is quicker. Leave it the fruit that it is nearer to.

world-4 = The castle
stage-drawbridge = Drawbridge
stage-drawbridge-tip = First the key, and then the food.
stage-mirror-hall = Hall of mirrors
stage-mirror-hall-tip = At each meal your tail becomes your head. Know where it points.
stage-keep = The keep
stage-keep-tip = Four doors lead in and out. Take the nearest.
stage-ballroom = Ballroom
stage-ballroom-tip = Gold swaps nothing, so take it on the way.
stage-secret-stairs = Secret stairs
stage-secret-stairs-tip = The corner rooms are joined by hidden stairs.
stage-joust = The joust
stage-joust-tip = A key opens the food for everyone. Let your rival fetch it.

world-5 = The caves
stage-lantern = Lantern
stage-lantern-tip = You see only what is near, so remember where your body lies.
stage-hot-spring = Hot spring
stage-hot-spring-tip = Nothing kills here. Go as fast as you like.
stage-stalagmites = Stalagmites
stage-stalagmites-tip = Food glows, but rocks do not.
stage-glow-worms = Glow-worms
stage-glow-worms-tip = Follow the lights, but keep an eye on the rock.
stage-blind-alleys = Blind alleys
stage-blind-alleys-tip = Feel your way. A wall only stops you.
stage-night-race = Night race
stage-night-race-tip = Your rivals carry lights too.

world-6 = The summit
stage-switchbacks = Switchbacks
stage-switchbacks-tip = The portal joins the top of the path to its foot.
stage-rockfall = Rockfall
stage-rockfall-tip = A bad fruit now means more stones later.
stage-eagles = Eagles
stage-eagles-tip = While you fetch the key, the food flies on.
stage-ice-mirror = Ice mirror
stage-ice-mirror-tip = Your new head may be on the far side of a portal.
stage-blizzard = Blizzard
stage-blizzard-tip = Stones fall unseen. Gold is the quick way home.
stage-crown = The crown
stage-crown-tip = The best snakes of every world are here. Use all that you know.
