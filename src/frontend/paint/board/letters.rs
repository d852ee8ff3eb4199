//! The board in the letters of turn mode, as the console games drew it.

use super::{portals, sprites::VENOM};
use crate::{
    app::Look,
    frontend::{
        letters::{self, CRASH, ROUTE, WRAPPING_BORDER},
        paint::{
            colour::{Colour, GOLD},
            context::Context,
            display_list::DisplayList,
            font::Font,
            geometry::{Point, point},
        },
    },
    game::{Cell, ItemKind, Tile, Walls},
};

pub(super) fn draw(list: &mut DisplayList, cx: &Context) {
    let Context { view, layout, .. } = cx;
    let (game, size) = (view.game, view.game.board().size());
    let font = Font {
        size: layout.cells(0.92),
        is_bold: true,
    };
    let mut middles = foldhash::HashMap::default();
    let mut print = |character: char, (x, y): (i32, i32), colour: Colour| {
        let middle = *middles
            .entry(character)
            .or_insert_with(|| font.middle(character));
        let centre =
            layout.floor.corner() + point(x as f32 + 0.5, y as f32 + 0.5) * layout.cells(1.0);
        let at = centre - middle;
        list.letter(character, point(at.x.round(), at.y.round()), font, colour);
    };

    let crashes = letters::crash_sites(game);
    let border = match game.board().walls() {
        Walls::Wrap => WRAPPING_BORDER,
        _ => letters::wall(view.theme.look == Look::Console),
    };
    for y in -1..=size.height() as i32 {
        for x in -1..=size.width() as i32 {
            match size.at(x, y) {
                _ if crashes.contains(&(x, y)) => print(CRASH, (x, y), cx.shades.alarm),
                None => print(border, (x, y), view.theme.wall.into()),
                Some(cell) => {
                    match letters::of_cell(game, cell, view.theme.look == Look::Console) {
                        ' ' => {}
                        letter => print(letter, (x, y), colour(cell, cx)),
                    }
                }
            }
        }
    }
    for &cell in &view.route {
        if game.tile(cell) == Tile::Floor && game.is_lit(cell) {
            print(ROUTE, (cell.x.into(), cell.y.into()), cx.shades.accent);
        }
    }

    for (seat, snake) in game.snakes().iter().enumerate() {
        if snake.crash().is_none() {
            let way = Point::from(view.facing[seat]) * layout.cells(1.0);
            let tip = layout.centre(snake.head()) + way * 0.54;
            list.chevron(
                tip,
                way * 0.06,
                layout.cells(0.035),
                view.theme.skin(seat).head.into(),
            );
        }
    }
}

fn colour(cell: Cell, cx: &Context) -> Colour {
    let (game, theme) = (cx.view.game, cx.view.theme);
    match game.tile(cell) {
        Tile::Food => theme.food.into(),
        Tile::Item(ItemKind::Poison) => VENOM.legible_on(cx.shades.ground),
        Tile::Item(_) => GOLD,
        _ if !game.is_lit(cell) => cx.shades.raised,
        Tile::Portal(pair) => portals::colour(pair.into()),
        Tile::Snake(seat) if game.snakes()[usize::from(seat)].head() == cell => {
            theme.skin(seat.into()).head.into()
        }
        Tile::Snake(seat) => theme.skin(seat.into()).body.into(),
        Tile::Wall | Tile::Floor => theme.wall.into(),
    }
}
