//! Drawing and the keyboard.

use crate::command::{Command, DONE};
use crate::screen::{Area, Key};
use crate::value::Value;

/// What `BackBuffer` gives. It is the only buffer.
const BACK_BUFFER: i32 = 1;

pub const COMMANDS: &[Command] = &[
    (
        "Graphics(width:Int, height:Int, depth:Int = 0, mode:Int = 0)",
        |world, args| {
            world.screen.open(args[0].int(), args[1].int())?;
            DONE
        },
    ),
    ("BackBuffer:Int()", |_, _| Ok(Value::Int(BACK_BUFFER))),
    ("SetBuffer(buffer:Int)", |world, args| {
        world.screen.canvas()?;
        if args[0].int() != BACK_BUFFER {
            return Err(format!("{} is not BackBuffer(), the only buffer", args[0]).into());
        }
        DONE
    }),
    ("ClsColor(red:Int, green:Int, blue:Int)", |world, args| {
        world.screen.canvas()?.background = color(args)?;
        DONE
    }),
    ("Color(red:Int, green:Int, blue:Int)", |world, args| {
        world.screen.canvas()?.ink = color(args)?;
        DONE
    }),
    ("Cls()", |world, _| {
        world.screen.canvas()?.clear();
        DONE
    }),
    (
        "Rect(x:Int, y:Int, width:Int, height:Int, solid:Int = True)",
        |world, args| {
            world.screen.canvas()?.rect(area(args), args[4].is_true());
            DONE
        },
    ),
    (
        "Oval(x:Int, y:Int, width:Int, height:Int, solid:Int = True)",
        |world, args| {
            world.screen.canvas()?.oval(area(args), args[4].is_true());
            DONE
        },
    ),
    (
        "Text(x:Int, y:Int, text:Str, centerX:Int = False, centerY:Int = False)",
        |world, args| {
            let centered = (args[3].is_true(), args[4].is_true());
            world
                .screen
                .canvas()?
                .text(args[0].long(), args[1].long(), &args[2].text(), centered);
            DONE
        },
    ),
    ("Flip(wait:Int = True)", |world, _| {
        world.screen.flip()?;
        DONE
    }),
    ("KeyDown:Int(code:Int)", |world, args| {
        let key = Key::with_code(args[0].int())?;
        Ok(world.screen.keyboard()?.is_down(key).into())
    }),
    ("KeyHit:Int(code:Int)", |world, args| {
        let key = Key::with_code(args[0].int())?;
        Ok(Value::Int(world.screen.keyboard()?.take_hits(key)))
    }),
];

fn color(parts: &[Value]) -> Result<u32, String> {
    parts.iter().try_fold(0, |color, part| {
        let part = u8::try_from(part.int()).map_err(|_| format!("{part} is outside 0 to 255"))?;
        Ok(color << 8 | u32::from(part))
    })
}

fn area(args: &[Value]) -> Area {
    Area {
        x: args[0].long(),
        y: args[1].long(),
        width: args[2].long(),
        height: args[3].long(),
    }
}
