theme-garden = 花园
theme-meadow = 草地
theme-neon = 霓虹
theme-paper = 白纸
theme-retro = 怀旧
theme-outline = 线框
theme-console = 控制台
theme-ascii = 字符
