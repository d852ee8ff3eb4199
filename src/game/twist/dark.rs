//! Only what is near a head is lit. It changes what is shown, and no move.

use crate::game::{Cell, Game, Twist};

/// How far a head's light reaches, in cells from its middle.
pub const LIGHT_RADIUS: f32 = 4.5;

impl Game {
    /// Whether anything is hidden. The light comes on when the game is over.
    pub fn is_dark(&self) -> bool {
        self.rules.twists.has(Twist::Dark) && self.outcome.is_none()
    }

    /// Whether walls and bodies on this cell can be seen. Food and items glow wherever they lie.
    pub fn is_lit(&self, cell: Cell) -> bool {
        let lights = |head: Cell| {
            let dx = f32::from(head.x) - f32::from(cell.x);
            let dy = f32::from(head.y) - f32::from(cell.y);
            dx * dx + dy * dy <= LIGHT_RADIUS * LIGHT_RADIUS
        };
        let mut on_board = self.snakes.iter().filter(|snake| snake.is_on_board);
        !self.is_dark() || on_board.any(|snake| lights(snake.head()))
    }
}
