//! Every text that a player reads, in English and Simplified Chinese.

use std::fmt::{Display, Write};

use strum::{EnumString, VariantArray, VariantNames};

/// A text in each language. `{}` marks the place of a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text {
    pub en: &'static str,
    pub zh: &'static str,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    EnumString,
    VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Lang {
    #[default]
    En,
    Zh,
}

impl Lang {
    pub fn say(self, text: Text) -> &'static str {
        match self {
            Self::En => text.en,
            Self::Zh => text.zh,
        }
    }

    /// The text with `values` in its places, in order.
    pub fn fill(self, text: Text, values: &[&dyn Display]) -> String {
        let mut values = values.iter();
        self.say(text)
            .split("{}")
            .fold(String::new(), |mut filled, part| {
                filled.push_str(part);
                values.next().map(|value| write!(filled, "{value}"));
                filled
            })
    }
}

macro_rules! texts {
    ($($name:ident = $en:literal, $zh:literal;)*) => {
        $(pub const $name: Text = Text { en: $en, zh: $zh };)*
        /// Every text, so that a font can be checked against them.
        pub const ALL: &[Text] = &[$($name),*];
    };
}

texts! {
    TITLE = "Smart Snake", "智能贪吃蛇";

    SCORE = "Score", "得分";
    LENGTH = "Length", "长度";
    BEST = "Best", "最高";
    MOVES = "Moves", "步数";
    SPEED = "Speed", "速度";
    YOU = "You", "你";
    RIVAL = "Rival", "对手";
    PLAYER_ONE = "Player one", "玩家一";
    PLAYER_TWO = "Player two", "玩家二";
    AUTOPILOT = "Autopilot", "自动驾驶";
    ASSISTED = "Assisted", "有辅助";
    REPLAY = "Replay", "回放";

    KEY_ARROWS = "Arrows", "方向键";
    KEY_SPACE = "Space", "空格";
    KEY_ENTER = "Enter", "回车";
    KEY_UP_DOWN = "Up/Down", "上下";
    KEY_LEFT_RIGHT = "Left/Right", "左右";
    DO_STEER = "steer", "转向";
    DO_PAUSE = "pause", "暂停";
    DO_GO_ON = "go on", "继续";
    DO_RESTART = "new game", "新游戏";
    DO_REWIND = "again", "重播";
    DO_AUTOPILOT = "autopilot", "自动驾驶";
    DO_TAKE_OVER = "take over", "接管";
    DO_MENU = "menu", "菜单";
    DO_QUIT = "quit", "退出";
    DO_SPEED = "speed", "调速";
    DO_STEP = "step", "单步";
    DO_ROUTE = "route", "路线";
    DO_SEEK = "seek", "跳转";
    DO_CHOOSE = "choose", "选择";
    DO_CHANGE = "change", "更改";
    DO_CONFIRM = "OK", "确定";
    DO_BACK = "back", "返回";

    PRESS_TO_START = "Press an arrow key to start", "按方向键开始";
    PRESS_TO_START_TWO = "Player one: {}, player two: arrows", "玩家一用 {}，玩家二用方向键";
    YOUR_TURN = "Your turn: press an arrow key", "轮到你了：请按方向键";
    PAUSED = "Paused", "已暂停";
    WELCOME_BACK = "Here is your unfinished game.", "这是你上次没玩完的一局。";
    PRESS_TO_GO_ON = "Steer to go on.", "按方向键继续。";
    GAME_OVER = "Game over", "游戏结束";
    YOU_WIN = "You win!", "你赢了！";
    BOARD_FILLED = "Board filled!", "棋盘填满了！";
    FILLED_IN = "Every cell filled in {} moves.", "用 {} 步填满了每一格。";
    WINS = "{} wins", "{}获胜";
    DRAW = "A draw", "平局";
    THE_SNAKE = "The snake", "蛇";
    HIT_WALL = "{} hit the wall.", "{}撞到了墙。";
    HIT_SELF = "{} ran into its own body.", "{}撞到了自己。";
    YOU_HIT_SELF = "You ran into yourself.", "你撞到了自己。";
    HIT_RIVAL = "{} hit the other snake.", "{}撞到了另一条蛇。";
    HIT_HEAD_ON = "The snakes met head on.", "两条蛇迎头相撞。";
    HIGHER_SCORE_WINS = "The higher score wins.", "得分高的一方获胜。";
    STALLED = "Stalled", "停滞";
    NO_MEAL = "No meal for {} moves.", "已有 {} 步没吃到食物。";
    STUCK = "The autopilot can get no further.", "自动驾驶无法再吃到食物。";
    NEW_BEST = "A new best score!", "新纪录！";
    NOT_COUNTED = "Assisted, so no high score.", "有辅助，不计入排行榜。";
    PRESS_TO_PLAY_AGAIN = "Press {} to play again", "按 {} 再玩一局";
    TOO_SMALL = "This board needs a terminal of {}.", "这个棋盘需要 {} 的终端。";
    MAKE_ROOM = "Enlarge it, or pick a smaller board in the menu.", "请放大终端，或在菜单中选择小一点的棋盘。";

    CONTINUE = "Continue", "继续";
    NEW_GAME = "New game", "新游戏";
    RULES = "Rules", "规则";
    LEVEL = "Level", "关卡";
    THEME = "Theme", "主题";
    LANGUAGE = "Language", "语言";
    LANGUAGE_NAME = "English", "中文";
    REDUCED_MOTION = "Reduced motion", "减少动画";
    HIGH_SCORES = "High scores", "排行榜";
    UNFINISHED_GAMES = "Unfinished games", "未完成的游戏";
    QUIT = "Quit", "退出";
    BACK = "Back", "返回";
    WIDTH = "Width", "宽度";
    HEIGHT = "Height", "高度";
    WALLS = "Walls", "墙壁";
    WALLS_KILL = "kill", "撞墙即死";
    WALLS_BLOCK = "block", "撞墙停下";
    WALLS_WRAP = "wrap", "穿墙";
    START = "Start", "起点";
    START_MIDDLE = "middle", "中间";
    START_CORNER = "corner", "角落";
    RANDOM = "random", "随机";
    FOOD = "Food", "食物";
    SPEED_UP = "Speed-up", "越吃越快";
    OBSTACLES = "Obstacles", "障碍";
    RIVAL_HUMAN = "human", "双人";
    RIVAL_GREEDY = "greedy", "贪心蛇";
    RIVAL_SMART = "smart", "智能蛇";
    TURNS = "Quick turns", "连续转向";
    TURNS_QUEUE = "queue", "依次执行";
    TURNS_LAST = "last only", "只取最后";
    SEED = "Seed", "种子";
    DAILY = "daily", "每日挑战";
    DEFAULT_RULES = "Default rules", "恢复默认规则";
    USUAL = "usual", "默认";
    NONE = "none", "无";
    ON = "on", "开";
    OFF = "off", "关";
    OPEN_BOARD = "open board", "空棋盘";
    FILLABLE = "fillable", "可填满";
    TURN_MODE = "turn mode", "回合模式";
    DATE = "Date", "日期";
    NOTHING_YET = "Nothing here yet.", "暂无记录。";
    ENTER_TO_WATCH = "Choose a game to watch it.", "选择一局即可回放。";
    RULES_START_GAME = "New rules start a new game.", "更改规则后会开始新的一局。";
    DOES_NOT_FIT = "That does not fit on this board.", "这个棋盘放不下。";
    CUT_TO_FIT = "Length or obstacles were cut to fit the board.", "长度或障碍已减少，以适应棋盘。";
    GAME_KEPT = "Your other game is in the menu, under Unfinished games.", "另一局已保存在菜单的“未完成的游戏”中。";

    THEME_GARDEN = "garden", "花园";
    THEME_MEADOW = "meadow", "草地";
    THEME_NEON = "neon", "霓虹";
    THEME_PAPER = "paper", "白纸";
    THEME_RETRO = "retro", "怀旧";
    THEME_OUTLINE = "outline", "线框";
    THEME_CONSOLE = "console", "控制台";
    THEME_ASCII = "ascii", "字符";

    CANNOT_SAVE = "Cannot save, but you can play on: {}", "无法保存，但可以继续玩：{}";
    CANNOT_READ = "Cannot read {}", "无法读取 {}";
    SET_ASIDE = "A damaged file was set aside as {}", "有文件损坏，已改名为 {}";
    FROM_NEWER = "A file from a newer version was left alone: {}", "有文件来自更新的版本，未作改动：{}";
    GAME_SAVED = "Your game is saved. Run snake to go on.", "游戏已保存，再次运行 snake 即可继续。";
    NO_SCORES = "No scores yet. Run snake and eat something.", "还没有得分记录。运行 snake 吃点东西吧。";
    MORE_SCORES = "and {} more: see --all", "还有 {} 条，用 --all 查看";
    OWN_LEVELS = "Your own levels go in {}", "自己做的关卡请放在 {}";
    NO_TERMINAL = "No terminal here, so this is turn mode.", "没有终端，改用回合模式。";
    TURN_KEYS = "Type w (up), a (left), s (down), d (right) or q (quit), then Enter.",
        "输入 w（上）、a（左）、s（下）、d（右）或 q（退出），然后按回车。";
    NO_REVERSING = "The snake cannot turn back into its neck.", "蛇不能直接掉头。";
    UP = "up", "上";
    DOWN = "down", "下";
    LEFT = "left", "左";
    RIGHT = "right", "右";
    CELLS_TO = "{} {}", "{} 格向{}";
    AND = " and ", "、";
    COMMA = ", ", "，";
    DESCRIPTION = "Heading {}; food is {}; clear for {}; score {}.", "朝{}；食物在 {}；可走 {}；得分 {}。";
}
