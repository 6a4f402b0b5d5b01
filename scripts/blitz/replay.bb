; A saved game carries on with the rolls it would have had.
Dialect "modern"
Import blitz.random As R

Local game:R.RandomStream = R.CreateRandom(2024)
Local save:Str = R.CaptureRandom(game)
Print "Saved: " + save
Print "The d20 shows " + R.RandomInt(game, 1, 20)
Delete game

game = R.RestoreRandom(save)
If game = Null Then RuntimeError R.LastError()
Print "After loading, it shows " + R.RandomInt(game, 1, 20)
Delete game
