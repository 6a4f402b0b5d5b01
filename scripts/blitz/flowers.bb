; One map before and after flowers are added to the game. Space switches between one stream for
; everything, where the villages move, and a named stream for each purpose, where they stay.
Dialect "modern"
Import blitz.random As R
Import blitz.random.extras As X

Const COLUMNS = 24, ROWS = 16, TILE = 14, MARGIN = 16, TOP = 60
Const KEY_ESC = 1, KEY_SPACE = 57

Global world:Long = X.ParseSeed("purple monkey")
Global named:Int = False

Graphics 2 * COLUMNS * TILE + 3 * MARGIN, TOP + ROWS * TILE + MARGIN, 0, 2
SetBuffer BackBuffer()
ClsColor 22, 20, 36
While Not KeyHit(KEY_ESC)
    If KeyHit(KEY_SPACE) Then named = Not named
    Cls
    Color 255, 255, 255
    If named
        Text MARGIN, 12, "Named streams: the villages stay"
    Else
        Text MARGIN, 12, "One stream: the villages move"
    EndIf
    DrawMap MARGIN, "Before", 0
    DrawMap 2 * MARGIN + COLUMNS * TILE, "After adding flowers", 40
    Flip
Wend
End

; This is the whole difference between the two.
Function StreamFor:R.RandomStream(purpose:Str, shared:R.RandomStream)
    If named Then Return X.StreamFromSeed(X.ChildSeed(world, purpose))
    Return shared
End Function

Function DrawMap(edge:Int, title:Str, flowerCount:Int)
    Local shared:R.RandomStream = X.StreamFromSeed(world)
    Local trees:R.RandomStream = StreamFor("trees", shared)
    Local flowers:R.RandomStream = StreamFor("flowers", shared)
    Local villages:R.RandomStream = StreamFor("villages", shared)

    Color 170, 170, 200
    Text edge, TOP - 22, title
    Color 120, 176, 96
    Rect edge, TOP, COLUMNS * TILE, ROWS * TILE, True
    Scatter trees, edge, "tree", 45
    Scatter flowers, edge, "flower", flowerCount
    Scatter villages, edge, "village", 4
    Delete trees : Delete flowers : Delete villages : Delete shared
End Function

Function Scatter(stream:R.RandomStream, edge:Int, thing:Str, count:Int)
    Local i:Int
    For i = 1 To count
        Local across:Int = edge + R.RandomInt(stream, 0, COLUMNS - 2) * TILE + TILE / 2
        Local down:Int = TOP + R.RandomInt(stream, 0, ROWS - 2) * TILE + TILE / 2
        Select thing
            Case "tree"
                Color 96, 64, 40 : Rect across + 6, down + 8, 2, 6, True
                Color 40, 110, 64 : Oval across + 1, down - 1, 12, 11, True
            Case "flower"
                Color 255, 190, 225 : Oval across + 4, down + 4, 7, 7, True
                Color 255, 230, 90 : Rect across + 6, down + 6, 3, 3, True
            Default
                Color 200, 40, 40 : Oval across - 4, down - 6, 22, 18, True
                Color 250, 240, 215 : Rect across - 2, down + 4, 18, 12, True
                Color 96, 64, 40 : Rect across + 5, down + 9, 5, 7, True
        End Select
    Next
End Function
