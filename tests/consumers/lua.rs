//! A game that embeds Lua, for `.ci/install-cargo`.

fn main() -> mlua::Result<()> {
    let lua = mlua::Lua::new();
    lua_random::install(&lua)?;
    lua.load("print(table.concat(sameseed.pcg(42, 54):ints(8, 1, 6), ' '))")
        .exec()
}
