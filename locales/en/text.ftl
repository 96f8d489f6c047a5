# The text editor.

text-cut = Cut
text-copy = Copy
text-paste = Paste
text-select-all = Select all
text-comment = Comment
text-tidy = Tidy up
text-suggest = Suggest
text-find = Find
text-sign = Type this sign

text-find-what = Find
text-replace-with = Change to
text-next = Next
text-previous = Previous
text-replace = Change
text-replace-all = All
text-not-found = not found
text-replaced = Places changed: { $count }.

text-hint = Start typing a command, and Tab finishes it. The light bulb shows all that fits here.
text-no-suggestion = There is no word to suggest here.
text-too-long = That does not fit: a program may have { $megabytes } MB at most.
text-not-text = What you have copied is not text, so it cannot be pasted here.
text-cannot-tidy = The program cannot be tidied yet. First mend the mistake that is marked in red.

text-about-helper = Your own helper.
text-about-variable = Your own name for a value.
text-about-type = Your own kind of object.
text-about-item = Item number { $number }.
text-about-colour = A colour.
text-about-facing = A direction that Baltík can face.
text-about-value = A value that has a name.

text-slot-name = NAME
text-slot-condition = CONDITION
text-keyword-language = On the first line, it says which language the program is written in.
text-keyword-repeat = Does the commands inside as many times as you say.
text-keyword-forever = Does the commands inside again and again, until something breaks it off.
text-keyword-while = Repeats the commands inside for as long as the condition holds.
text-keyword-end = Closes a loop, a condition, a helper or an object.
text-keyword-if = Does the commands inside only if the condition holds.
text-keyword-else = What is done when no condition above it has held.
text-keyword-for = Counts from one number to another, both included, and does the commands inside for each.
text-keyword-in = Does the commands inside for each element of a list.
text-keyword-helper = Makes a command of your own. What it needs to be told goes in brackets after its name.
text-keyword-return = Leaves the helper, and may hand back a result.
text-keyword-break = Leaves the loop at once.
text-keyword-continue = Skips the rest of this round of the loop.
text-keyword-const = Names a value that never changes.
text-keyword-local = Makes a variable that only this helper knows.
text-keyword-global = Says that a variable is the whole program's, so every helper shares it.
text-keyword-object = Describes a kind of object: what it remembers, and its helpers.
text-keyword-new = Makes a new object of a kind.
text-keyword-self = The object whose helper is running.
text-keyword-and = Holds when both conditions do.
text-keyword-or = Holds when at least one of the conditions does.
text-keyword-not = Holds when the condition does not.
text-keyword-div = Divides and rounds down: 7 div 2 is 3.
text-keyword-mod = What is left after dividing: 7 mod 2 is 1.
text-keyword-less_than = Holds when the first number is smaller. It is the same as <.
text-keyword-greater_than = Holds when the first number is larger. It is the same as >.
text-keyword-at_most = Holds when the first number is smaller or equal. It is the same as <=.
text-keyword-at_least = Holds when the first number is larger or equal. It is the same as >=.
text-keyword-use = Brings in the helpers, objects and constants of another file of the project.
text-keyword-when = Runs the commands inside whenever something happens, alongside the rest of the program.
text-keyword-key = Runs the commands inside whenever the key is pressed.
text-keyword-click = Runs the commands inside at every click on the stage.
text-keyword-clicked = Runs the commands inside at every click on the sprite.
text-keyword-message = Runs the commands inside whenever the message is sent.
text-keyword-start = Starts a helper alongside, and does not wait for it.
text-keyword-until = Waits until the condition holds.
