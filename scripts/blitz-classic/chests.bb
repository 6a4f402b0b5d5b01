; Eight chests, filled from a seed, for classic Blitz3D. Right and Left change the seed, and Esc
; leaves. They hold the same loot as the chests of scripts/blitz.
Include "../../blitz-random/classic/sameseed.bb"

Const CHESTS = 8
Const COINS = 0, POTIONS = 1, SWORD = 2
Const KEY_ESC = 1, KEY_LEFT = 203, KEY_RIGHT = 205

Global odds = CreateBank(0)
AddWeight odds, 60 ; coins
AddWeight odds, 25 ; potions
AddWeight odds, 10 ; a sword
AddWeight odds, 5 ; a crown
Dim kinds(CHESTS - 1), captions$(CHESTS - 1)

Graphics 640, 360, 0, 2
SetBuffer BackBuffer()
ClsColor 22, 20, 36

Local seed = 1
Fill seed
While Not KeyHit(KEY_ESC)
	Local wanted = seed + KeyHit(KEY_RIGHT) - KeyHit(KEY_LEFT)
	If wanted <> seed And wanted >= 1
		seed = wanted
		Fill seed
	EndIf
	DrawVault seed
	Flip
Wend
FreeBank odds
End

; All the randomness is here: one new stream, and the same calls in the same order.
Function Fill(seed)
	Local stream = CreateRandom(seed), chest
	For chest = 0 To CHESTS - 1
		kinds(chest) = ChooseWeighted(stream, odds)
		captions(chest) = Caption(stream, kinds(chest))
	Next
	FreeRandom stream
End Function

Function Caption$(stream, kind)
	Select kind
		Case COINS : Return RandomInt(stream, 5, 50) + " coins"
		Case POTIONS : Return RandomInt(stream, 2, 4) + " potions"
		Case SWORD : Return "a sword"
		Default : Return "a crown"
	End Select
End Function

Function DrawVault(seed)
	Local chest
	Cls
	Color 255, 208, 72 : Text 20, 16, "SEED " + seed
	Color 164, 176, 208 : Text 320, 16, "Left, Right: change seed  Esc: quit"
	For chest = 0 To CHESTS - 1
		DrawChest 20 + (chest Mod 4) * 152, 48 + (chest / 4) * 152, chest
	Next
End Function

Function DrawChest(x, y, chest)
	Color 38, 35, 60 : Rect x, y, 144, 144
	Color 112, 66, 38 : Rect x + 30, y + 26, 84, 44
	Color 48, 28, 26 : Rect x + 36, y + 32, 72, 38
	Select kinds(chest)
		Case COINS
			Color 255, 208, 72 : Oval x + 44, y + 52, 30, 26 : Oval x + 68, y + 46, 30, 30
		Case POTIONS
			Color 232, 72, 104 : Oval x + 57, y + 42, 30, 32 : Rect x + 68, y + 34, 8, 12
		Case SWORD
			Color 248, 248, 255 : Rect x + 69, y + 10, 6, 60
			Color 200, 142, 40 : Rect x + 58, y + 54, 28, 5
		Default
			Color 255, 208, 72 : Rect x + 50, y + 52, 44, 18
			Rect x + 50, y + 38, 8, 14 : Rect x + 68, y + 34, 8, 18 : Rect x + 86, y + 38, 8, 14
	End Select
	Color 156, 98, 52 : Rect x + 26, y + 68, 92, 40
	Color 200, 142, 40 : Rect x + 26, y + 68, 92, 5 : Rect x + 66, y + 72, 12, 16
	Color 248, 248, 255 : Text x + 72, y + 120, captions(chest), True
End Function
