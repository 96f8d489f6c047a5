# The trams exercise. The line of advice has room for 78 letters.

trams-length = Length: { $length }
trams-count = Trams: { $count }
trams-begin = Hold the left mouse button and draw a track.
trams-draw-on = Draw on! The first tram sets off at a length of { $length }.
trams-lead-back = Draw on, or lead the track into the yellow ring to close it.
trams-waiting = The trams have run out of track. Draw some more!
trams-circling = The track is closed, and the trams go round and round.
trams-track-full = The rails are used up. Click in the yellow ring to close the track.
trams-depot-empty = The depot is empty, so no more trams will come.
trams-close-here = Close the loop here!
trams-closed-here = All aboard!
trams-wanted = a number from 1 up
