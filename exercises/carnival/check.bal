const PART = "costumes"

play_on 10 s
// A dragon from the start shows nothing about the key.
if seen_costume = dragon
    try_key "2", knight
end
try_key "1", dragon
if PART = "costumes"
    try_key "3", ghost
    try_key "2", knight
    try_key "1", dragon
    try_key "2", knight
    try_key "3", ghost
else if PART = "himself"
    send_key "space"
    play_on 10 s
    expect seen_costume = nothing, "After the space bar, Baltík should be himself again."
    try_key "1", dragon
end

helper try_key(pressed, wanted)
    expect not has_ended, "The program has ended. It should keep waiting for keys."
    send_key pressed
    play_on 10 s
    expect seen_costume = wanted, "Baltík does not have the right costume after the key " + pressed + "."
end
