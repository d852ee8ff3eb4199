//! Where the snakes start on a board without obstacles.

use crate::game::{Cell, Random, RuleError, Rules, Size, Start};

/// A body for each seat, head first. The second is the first after half a turn of the board.
pub(super) fn bodies(rules: &Rules, random: &mut Random) -> Result<Vec<Vec<Cell>>, RuleError> {
    let first = first_body(rules, random)?;
    let second = rules
        .rival
        .map(|_| first.iter().map(|&cell| rules.size.mirror(cell)).collect());
    Ok([first].into_iter().chain(second).collect())
}

fn first_body(rules: &Rules, random: &mut Random) -> Result<Vec<Cell>, RuleError> {
    let (size, seats) = (rules.size, rules.seats());
    let (width, height) = (size.width(), size.height());
    // Two snakes keep to the upper and the lower half of the lap, whose rows but the first leave out one column.
    let most = if seats == 1 {
        size.area() - 1
    } else {
        (1 + (width - 1) * (height / 2)).min((size.area() - 1) / 2)
    };
    let longest_line = if seats == 1 && rules.start != Start::Corner {
        width.max(height)
    } else {
        width
    };
    let length = rules
        .length
        .unwrap_or(rules.start.usual_length().min(longest_line).min(most));
    if !(1..=most).contains(&length) {
        return Err(RuleError::Length { most });
    }
    let line = |side: usize| {
        let head = (side / 4).max(length - 1);
        (head + 1 - length..=head).rev().map(|at| at as u8)
    };
    // No lap runs straight down the middle of three lines, so a snake there might not be able to fill the board.
    let middle = |side: usize| if side == 3 { 0 } else { side / 2 };
    Ok(match rules.start {
        Start::Random if length == 1 => vec![size.cell(random.below(size.area() / seats))],
        Start::Corner => coil(size, length),
        _ if length > longest_line => coil(size, length),
        _ if length < width || longest_line == width => {
            let row = if seats == 1 {
                middle(height)
            } else {
                (height - 1) / 3
            };
            line(width).map(|x| Cell::new(x, row as u8)).collect()
        }
        _ => line(height)
            .map(|y| Cell::new(middle(width) as u8, y))
            .collect(),
    })
}

/// A snake along the lap can always go on, however long it is.
fn coil(size: Size, length: usize) -> Vec<Cell> {
    size.lap().into_iter().take(length).rev().collect()
}
