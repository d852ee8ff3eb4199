theme-garden = garden
theme-meadow = meadow
theme-neon = neon
theme-paper = paper
theme-retro = retro
theme-outline = outline
theme-console = console
theme-ascii = ascii
