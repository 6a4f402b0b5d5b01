// An island from a typed phrase. Each feature has its own child of the seed, so adding one
// moves no other.

const WIDTH = 48;
const HEIGHT = 14;
const PLANTS = #{ ".": 12, "\"": 3, "T": 4 };

// Smooth noise: a blend of the values at the corners of a coarse cell.
fn hills(seed, x, y) {
    let blend = |from, to, part| from + (to - from) * part;
    let across = |row| blend.call(seed.float_at(x / 6, row), seed.float_at(x / 6 + 1, row), x % 6 / 6.0);
    blend.call(across.call(y / 3), across.call(y / 3 + 1), y % 3 / 3.0)
}

fn tile(world, x, y) {
    let east = 2.0 * x / global::WIDTH - 1.0;
    let south = 2.0 * y / global::HEIGHT - 1.0;
    let height = hills(world.child("terrain"), x, y) - east * east - south * south;
    if height < -0.2 {
        "~"
    } else if height > 0.55 {
        "^"
    } else {
        world.choose(global::PLANTS, "plants", x, y)
    }
}

let world = sameseed::seed("purple monkey");
let rows = [];
let meadows = [];
for y in 0..HEIGHT {
    let row = "";
    for x in 0..WIDTH {
        row += tile(world, x, y);
        if row[x] == '.' { meadows.push([x, y]); }
    }
    rows.push(row);
}

let names = world.stream("names").bag(["Ashby", "Brine", "Cobb", "Dunmere", "Eel Point"]);
for (place, number) in meadows.sample(world.stream("villages"), 3) {
    let name = names.draw();
    let people = world.stream("people", number).roll("4d6kh3 * 10");
    rows[place[1]][place[0]] = name[0];
    print(`${name}, ${people} people`);
}
for row in rows { print(row); }
