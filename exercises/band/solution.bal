const BEATS_A_MINUTE = 240
const VERSES = 2
const YOUR_SOUND = "bells"

// Every bar has four beats. The melody has 16 bars, the chords and the bass 8, the drums 2.
const MELODY = [
    "C5 E5 G5:2 | A5 E5 A5:2 | A5 G5 F5 A5 | G5:3 -",
    "F5 A5 F5:2 | E5 G5 E5:2 | D5 E5 F5 D5 | E5:3 -",
    "C5 E5 G5:2 | A5 E5 C6:2 | C6 A5 F5 A5 | G5:3 -",
    "A5 C6 A5 F5 | G5 C6 G5 E5 | G5 F5 D5 G4 | C5:3 -"
]
const CHORDS = [
    "- C+E+G - C+E+G | - C+E+A - C+E+A | - C+F+A - C+F+A | - C+E+G - C+E+G",
    "- C+F+A - C+F+A | - C+E+G - C+E+G | - D+F+G - D+F+G | - C+E+G C+E+G -"
]
const BASS = [
    "C3:2 G2:2 | A2:2 E3:2 | F3:2 C3:2 | C3 D3 E3 C3",
    "F3:2 C3:2 | C3:2 E3:2 | G2:2 D3:2 | C3 G2 C3 -"
]
const DRUMS = "C3 C5 C4 C5 | C3 C3 C4 C5"

// These notes go well with the whole song, so nobody can play a wrong one.
const BELL_NOTES = ["C5", "D5", "E5", "G5", "A5", "C6"]
const BELL_KEYS = ["a", "s", "d", "f", "g", "h"]

// For each sprite that can be clicked: what it sounds like, and what it plays.
voice_of = table()
notes_of = table()
bells = []

hide
scene "podium"
tempo BEATS_A_MINUTE
piper = musician(frog, flute, 95, "flute", "G5:1/2 A5:1/2 C6:1/2 D6:1/2 E6:2")
pianist = musician(cat, piano, 225, "piano", "C5:1/2 E5:1/2 G5:1/2 A5:1/2 C6:2")
bassist = musician(teddy_bear, guitar, 355, "guitar", "A3 G3 E3 C3")
drummer = musician(octopus, drum, 485, "drums", "C4:1/2 C4:1/2 C4:1/2 C4:1/2 C3 C3+C5")
for i from 0 to length(BELL_KEYS) - 1
    x = 105 + 75 * i
    append bells, playable(bell, x, 233, YOUR_SOUND, BELL_NOTES[i] + ":2")
    write_centred upper(BELL_KEYS[i]), x, 260, white, 32
end
clef = new_sprite(treble_clef, 292, 45)
resize clef, 200
broadcast "concert"

when message "concert"
    write_centred "Join in! Click an instrument, or press the letters.", 292, 180
    hide_sprite clef
    playing = true
    // Music does not wait, so all four parts begin together.
    music join(MELODY, " "), "flute", VERSES, 70
    music join(CHORDS, " "), "piano", 2 * VERSES, 45
    music join(BASS, " "), "bass", 2 * VERSES, 70
    music DRUMS, "drums", 8 * VERSES, 50
    start dance(piper, 2)
    start dance(pianist, 2)
    start dance(bassist, 4)
    start dance(drummer, 1)
    wait_sound
    playing = false
    sound "win"
    show_sprite clef
    write_centred "Bravo! Click the treble clef, and we will play it again.", 292, 180
end

when clicked clef
    broadcast "concert"
end

when clicked table_keys(voice_of)
    start strike(this_sprite)
end

when key
    if contains(BELL_KEYS, last_key)
        start strike(bells[find(BELL_KEYS, last_key)])
    end
end

helper musician(animal, instrument, x, voice, solo)
    filled_ellipse x - 52, 146, 116, 24, yellow
    player = playable(animal, x - 8, 117, voice, solo)
    resize player, 300
    playable instrument, x + 22, 140, voice, solo
    return player
end

helper playable(look, x, y, voice, notes)
    thing = new_sprite(look, x, y)
    resize thing, 200
    voice_of[thing] = voice
    notes_of[thing] = notes
    return thing
end

helper strike(thing)
    music notes_of[thing], voice_of[thing]
    start fly(star, thing)
    rotate thing, 20
    wait 150
    rotate thing, 0
end

helper dance(player, beats)
    tilt = 8
    next_step = time
    while playing
        rotate player, tilt
        tilt = -tilt
        start fly(pick([musical_note, musical_notes]), player)
        // Counting from the last step, and not from now, keeps the dance in time.
        next_step += beats * 60 s / BEATS_A_MINUTE
        wait until time >= next_step or not playing
    end
    rotate player, 0
end

helper fly(look, source)
    note = new_sprite(look, sprite_x(source), sprite_y(source) - 40)
    glide note, sprite_x(source) + random(-70, 70), -20, 1500
    wait_sprite note
    remove_sprite note
end
