; A vault of eight chests, filled from a seed. Right and Left change the seed, and Esc leaves.
; Return to a seed and its chests hold what they held before.
Dialect "modern"
Import blitz.random As R

Const WIDTH = 720, HEIGHT = 440, CHESTS = 8
Const COINS = 0, POTIONS = 1, SWORD = 2
Const KEY_ESC = 1, KEY_LEFT = 203, KEY_RIGHT = 205

Global names:Str List = New List
Global odds:Double List = New List
Global sprites:Str List = New List
Dim kinds:Int(CHESTS - 1), captions:Str(CHESTS - 1)

; A sprite is rows of letters from Ink's palette, with / between them.
AddLoot "coins", 60D, ".....yyy..../....yWyyg.../....yyyyg.../.yyy.ggg.yy./yWyyg...yWyg/yyyygyyyyyyg/.gggyWyyggg./yyyyyyyygyyy"
AddLoot "potion", 25D, ".....bb...../....ssss..../.....ss...../....srrs..../...srWrrs.../...srrrrs.../...srrrrs.../....ssss...."
AddLoot "sword", 10D, ".........WWs/........WWs./.......WWs../...y..WWs.../....yWWs..../....bys...../...bb.y...../..yb........"
AddLoot "crown", 5D, ".W...WW...W./.y...yy...y./.yy.yyyy.yy./.yyyyyyyyyy./.yryyppyyry./.yyyyppyyyy./.gggggggggg./............"

Graphics WIDTH, HEIGHT, 0, 2
SetBuffer BackBuffer()
ClsColor 22, 20, 36

Local seed:Int = 1
Fill seed
While Not KeyHit(KEY_ESC)
    Local wanted:Int = seed + KeyHit(KEY_RIGHT) - KeyHit(KEY_LEFT)
    If wanted <> seed And wanted >= 1
        seed = wanted
        Fill seed
    EndIf
    DrawVault seed
    Flip
Wend
Delete names : Delete odds : Delete sprites
End

Function AddLoot(name:Str, weight:Double, sprite:Str)
    names.Add(name)
    odds.Add(weight)
    sprites.Add(sprite)
End Function

; All the randomness is here: one new stream, and the same calls in the same order.
Function Fill(seed:Int)
    Local stream:R.RandomStream = R.CreateRandom(seed)
    Local report:Str = "Seed " + seed + ": "
    Local chest:Int
    For chest = 0 To CHESTS - 1
        kinds(chest) = R.ChooseWeighted(stream, odds)
        captions(chest) = Caption(stream, kinds(chest))
        If chest > 0 Then report = report + ", "
        report = report + captions(chest)
    Next
    Delete stream
    Print report
End Function

Function Caption:Str(stream:R.RandomStream, kind:Int)
    If kind = COINS Then Return R.RandomInt(stream, 5, 50) + " coins"
    If kind = POTIONS Then Return R.RandomInt(stream, 2, 4) + " potions"
    Return "a " + names[kind]
End Function

Function DrawVault(seed:Int)
    Cls
    Ink "y" : Text 24, 22, "SEED " + seed
    Ink "s" : Text WIDTH - 24 - 9 * 35, 22, "Left, Right: change seed  Esc: quit"
    Local index:Int
    For index = 0 To CHESTS - 1
        DrawChest 24 + (index Mod 4) * 171, 56 + (index / 4) * 172, index
    Next
    For index = 0 To names.Count - 1
        DrawSprite 44 + index * 171, 406, sprites[index], 2
        Ink "s" : Text 78 + index * 171, 407, names[index] + " " + Int(odds[index]) + "%"
    Next
End Function

Function DrawChest(x:Int, y:Int, chest:Int)
    Color 38, 35, 60 : Rect x, y, 159, 160
    If kinds(chest) >= SWORD Then Ink "y" Else Color 58, 54, 88 ; Rare finds get a gold frame.
    Rect x, y, 159, 160, False
    Color 54, 48, 84 : Oval x + 30, y + 8, 100, 100
    Color 24, 22, 40 : Oval x + 20, y + 114, 120, 16

    ; The open lid, the loot in front of it, and then the box.
    Color 112, 66, 38 : Rect x + 36, y + 42, 88, 44 : Rect x + 40, y + 38, 80, 4
    Color 48, 28, 26 : Rect x + 42, y + 46, 76, 40
    DrawSprite x + 44, y + 32, sprites[kinds(chest)], 6
    Ink "b" : Rect x + 32, y + 82, 96, 40
    Color 112, 66, 38 : Rect x + 32, y + 96, 96, 2 : Rect x + 32, y + 109, 96, 2
    Ink "g" : Rect x + 30, y + 80, 100, 5 : Rect x + 40, y + 80, 7, 42 : Rect x + 113, y + 80, 7, 42
    Ink "y" : Rect x + 73, y + 84, 14, 18
    Color 48, 28, 26 : Rect x + 78, y + 90, 4, 8

    Ink "W" : Text x + 80, y + 137, captions(chest), True
End Function

Function DrawSprite(x:Int, y:Int, sprite:Str, scale:Int)
    Local at:Int, column:Int
    For at = 1 To Len(sprite)
        Local letter:Str = Mid(sprite, at, 1)
        If letter = "/"
            y = y + scale : column = 0
        Else
            If letter <> "." Then Ink letter : Rect x + column * scale, y, scale, scale
            column = column + 1
        EndIf
    Next
End Function

Function Ink(letter:Str)
    Select letter
        Case "y" : Color 255, 208, 72
        Case "g" : Color 200, 142, 40
        Case "b" : Color 156, 98, 52
        Case "r" : Color 232, 72, 104
        Case "p" : Color 150, 96, 240
        Case "s" : Color 164, 176, 208
        Default : Color 248, 248, 255
    End Select
End Function
