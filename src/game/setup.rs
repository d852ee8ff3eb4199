//! From rules and a seed to the opening position. Stored replays depend on every choice made here.

use super::{Board, Cell, Direction, Random, RuleError, Rules, Size, Snake, Start};

/// The board and what lies on it before the first random food falls.
pub(super) struct Opening {
    pub board: Board,
    pub snakes: Vec<Snake>,
    pub food: Vec<Cell>,
}

pub(super) fn opening(rules: &Rules, random: &mut Random) -> Result<Opening, RuleError> {
    let board = Board::new(rules.size, rules.walls, []);
    let first = open_start(rules, random)?;
    let second = rules.rival.map(|_| first.iter().map(|&cell| rules.size.mirror(cell)).collect());
    let lone_headings = [Direction::Right, Direction::Left];
    let snakes = [Some(first), second].into_iter().flatten().zip(lone_headings).map(|(body, lone_heading)| {
        let heading = body.get(1).and_then(|&neck| board.direction(neck, body[0]));
        Snake::new(body, heading.unwrap_or(lone_heading))
    });
    Ok(Opening { snakes: snakes.collect(), board, food: Vec::new() })
}

/// The first snake on a board without obstacles, head first. It leaves room for its mirror image if there is a rival.
fn open_start(rules: &Rules, random: &mut Random) -> Result<Vec<Cell>, RuleError> {
    let (size, seats) = (rules.size, rules.seats());
    let (width, height) = (size.width(), size.height());
    // Two snakes keep to the upper and the lower half of the lap, whose rows but the first leave out one column.
    let most = if seats == 1 { size.area() - 1 } else { (1 + (width - 1) * (height / 2)).min((size.area() - 1) / 2) };
    let longest_line = if seats == 1 && rules.start != Start::Corner { width.max(height) } else { width };
    let length = rules.length.unwrap_or(rules.start.usual_length().min(longest_line).min(most));
    if !(1..=most).contains(&length) {
        return Err(RuleError::Length { most });
    }
    let line = |side: usize| {
        let head = (side / 4).max(length - 1);
        (head + 1 - length..=head).rev().map(|at| at as u8)
    };
    Ok(match rules.start {
        Start::Random if length == 1 => vec![size.cell(random.below(size.area() / seats))],
        Start::Corner => coil(size, length),
        _ if length > longest_line => coil(size, length),
        _ if length < width || longest_line == width => {
            let row = if seats == 1 { height / 2 } else { (height - 1) / 3 };
            line(width).map(|x| Cell::new(x, row as u8)).collect()
        }
        _ => line(height).map(|y| Cell::new((width / 2) as u8, y)).collect(),
    })
}

/// A snake along the lap can always go on, however long it is.
fn coil(size: Size, length: usize) -> Vec<Cell> {
    size.lap().into_iter().take(length).rev().collect()
}
