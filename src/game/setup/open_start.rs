//! Where one or two snakes start on a board without obstacles.

use crate::game::{Cell, Random, RuleError, Rules, Size, Start};

/// A body for each seat, head first. The second is the first after half a turn of the board.
pub(super) fn bodies(rules: &Rules, random: &mut Random) -> Result<Vec<Vec<Cell>>, RuleError> {
    let first = first_body(rules, random)?;
    if rules.snakes == 1 {
        return Ok(vec![first]);
    }
    let second = first.iter().map(|&cell| rules.size.mirror(cell)).collect();
    Ok(vec![first, second])
}

pub(super) fn first_body(rules: &Rules, random: &mut Random) -> Result<Vec<Cell>, RuleError> {
    let size = rules.size;
    let (width, height) = (size.width(), size.height());
    let is_alone = rules.snakes == 1;
    let most = greatest_length(size, is_alone);
    let may_stand_upright = is_alone && rules.start != Start::Corner;
    let longest_line = if may_stand_upright {
        width.max(height)
    } else {
        width
    };
    let usual_length = rules.usual_length().min(longest_line).min(most);
    let length = rules.length.unwrap_or(usual_length);
    if !(1..=most).contains(&length) {
        return Err(RuleError::Length { most });
    }

    if rules.start == Start::Random && length == 1 {
        return Ok(vec![size.cell(random.below(size.area() / rules.snakes))]);
    }
    if rules.start == Start::Corner || length > longest_line {
        // A snake along the lap can always go on, however long it is.
        return Ok(size.lap().into_iter().take(length).rev().collect());
    }
    if length < width || longest_line == width {
        let row = if is_alone {
            middle(height)
        } else {
            (height - 1) / 3
        };
        return Ok(line(width, length)
            .map(|x| Cell::new(x, row as u8))
            .collect());
    }
    Ok(line(height, length)
        .map(|y| Cell::new(middle(width) as u8, y))
        .collect())
}

fn greatest_length(size: Size, is_alone: bool) -> usize {
    let all_but_food = size.area() - 1;
    if is_alone {
        return all_but_food;
    }
    // Two snakes keep to the upper and the lower half of the lap, whose rows but the first leave out
    // one column.
    let upper_half = 1 + (size.width() - 1) * (size.height() / 2);
    upper_half.min(all_but_food / 2)
}

/// The coordinates of a straight snake along one side, with its head a quarter of the way in.
fn line(side: usize, length: usize) -> impl Iterator<Item = u8> {
    let head = (side / 4).max(length - 1);
    (head + 1 - length..=head).rev().map(|at| at as u8)
}

/// No lap runs straight down the middle of three lines, so a snake there might not be able to fill the
/// board.
fn middle(side: usize) -> usize {
    if side == 3 { 0 } else { side / 2 }
}
