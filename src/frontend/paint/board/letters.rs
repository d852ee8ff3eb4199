//! The board as characters, as the console games drew it.

use crate::{
    app::Look,
    frontend::paint::{
        Context,
        colour::Colour,
        display_list::DisplayList,
        font::Font,
        geometry::{Point, point},
    },
    game::{Tile, Walls},
};

pub(super) fn draw(
    list: &mut DisplayList,
    Context {
        view,
        layout,
        shades,
        ..
    }: &Context,
) {
    let (game, theme, size) = (view.game, view.theme, view.game.board().size());
    let font = Font {
        size: layout.cells(0.92),
        is_bold: true,
    };
    let mut print = |character: char, colour: Colour, centres: &mut dyn Iterator<Item = Point>| {
        let middle = font.middle(character);
        for Point { x, y } in centres.map(|centre| centre - middle) {
            list.letter(character, point(x.round(), y.round()), font, colour);
        }
    };
    let crashed = game.snakes().iter().filter(|snake| snake.crash().is_some());
    let hit: Vec<_> = crashed
        .map(
            |snake| match game.board().adjacent(snake.head(), snake.heading()) {
                Some(cell) => layout.centre(cell),
                None => {
                    layout.centre(snake.head()) + Point::from(snake.heading()) * layout.cells(1.0)
                }
            },
        )
        .collect();
    let is_whole = |centre: &Point| !hit.contains(centre);

    let (width, height) = (size.width() as i32, size.height() as i32);
    let ring = (-1..=width)
        .flat_map(|x| [(x, -1), (x, height)])
        .chain((0..height).flat_map(|y| [(-1, y), (width, y)]));
    let border = ring.map(|(x, y)| {
        layout.floor.corner() + point(x as f32 + 0.5, y as f32 + 0.5) * layout.cells(1.0)
    });
    let wall = if theme.look == Look::Console {
        '#'
    } else {
        '*'
    };
    print(
        if game.board().walls() == Walls::Wrap {
            ':'
        } else {
            wall
        },
        theme.wall.into(),
        &mut border.filter(is_whole),
    );
    print(
        wall,
        theme.wall.into(),
        &mut game
            .board()
            .obstacles()
            .map(|cell| layout.centre(cell))
            .filter(is_whole),
    );
    let route = view
        .route
        .iter()
        .filter(|&&cell| game.tile(cell) == Tile::Floor);
    print(
        '.',
        shades.accent,
        &mut route.map(|&cell| layout.centre(cell)),
    );
    print(
        '$',
        theme.food.into(),
        &mut game
            .food()
            .iter()
            .map(|&cell| layout.centre(cell))
            .filter(is_whole),
    );
    for ((snake, skin), [head, body]) in game
        .snakes()
        .iter()
        .zip(theme.snakes)
        .zip([['H', 'X'], ['R', 'O']])
    {
        let centres = || snake.body().iter().map(|&cell| layout.centre(cell));
        print(
            head,
            skin.head.into(),
            &mut centres().take(1).filter(is_whole),
        );
        print(
            body,
            skin.body.into(),
            &mut centres().skip(1).filter(is_whole),
        );
    }
    print('!', shades.alarm, &mut hit.iter().copied());

    for ((snake, skin), &facing) in game.snakes().iter().zip(theme.snakes).zip(&view.facing) {
        let way = Point::from(facing) * layout.cells(1.0);
        if snake.crash().is_none() {
            list.chevron(
                layout.centre(snake.head()) + way * 0.54,
                way * 0.06,
                layout.cells(0.035),
                skin.head.into(),
            );
        }
    }
}
