# Exercises and their marking: why a part fails, what is wrong with an exercise, and the commands of checks.

mark-part = Část { $id }
mark-crashed = Program se zastavil s chybou na řádku { $line }: { $problem }
mark-endless = Program nekončí. Byl zastaven na řádku { $line }. Neběží nějaký cyklus pořád dokola?
mark-cell = Ve sloupci { $x } a řádku { $y } má být { $wanted }, ale je tam { $found }.
mark-cell-missing = Políčko ve sloupci { $x } a řádku { $y } je prázdné, ale má tam být { $wanted }.
mark-cell-extra = Políčko ve sloupci { $x } a řádku { $y } má být prázdné, ale je tam { $found }.
mark-cells = { $first }{ $others ->
        [0] { "" }
        [one] { " " }Špatně je ještě jedno políčko.
        [few] { " " }Špatně jsou ještě { $others } políčka.
       *[other] { " " }Špatně je ještě { $others } políček.
    }
mark-position = Baltík má stát ve sloupci { $x } a řádku { $y }, ale stojí ve sloupci { $found_x } a řádku { $found_y }.
mark-facing = Baltík má být otočený na { $wanted }, ale je otočený na { $found }.
mark-pixel = Obrázek není stejný jako cíl. Liší se v bodě x { $x }, y { $y }.
mark-screen = Obrazovka má mít { $width } x { $height } bodů.
mark-text = Na obrazovce chybí text „{ $wanted }“.
mark-line = Vypsaný řádek { $line } má být „{ $wanted }“, ale je „{ $found }“.
mark-line-missing = Chybí vypsaný řádek { $line }. Má to být „{ $wanted }“.
mark-line-extra = Vypsaný řádek { $line }, „{ $found }“, je navíc.
mark-checkpoint = Na zastávce { $number }: { $problem }
mark-no-checkpoint = Program se nedostane k zastávce { $number }. Čeká mezi částmi na klávesu?
mark-earlier-first = Nejdřív oprav to nahoře.
mark-too-long = Program je moc dlouhý. Příkazů: { $count }; povoleno: { $limit }.
mark-must-use = Program musí použít { $what }.
mark-must-work = Program musí použít { $what } k opravdové práci, ne jen naoko.
mark-must-walk = Baltík musí jít pěšky. Nepoužívej `{ $word }`.
mark-jumped = Tady musí Baltík jít pěšky, ale na řádku { $line } je „{ $word }“.
mark-wiped = Řádek { $line } vymění celou scénu naráz, a to se tady nepočítá.
mark-own-scene = Tvoje scéna „{ $name }“ se tady nepočítá: práci musí udělat program. { $problem }
mark-ready-scene = Ve tvé scéně „{ $name }“ už je všechno hotové. Práci musí udělat program.
mark-own-bank = Obrázky z tvé vlastní banky se tady nepočítají: práci musí udělat program.
mark-too-many-actions = Program udělá víc než { $limit } věcí naráz, a to už nejde zkontrolovat.
mark-must-avoid = Tentokrát nepoužívej { $what }.
mark-feature-loop = cyklus
mark-feature-helper = pomocníka
mark-feature-recursion = pomocníka, který volá sám sebe
mark-feature-variable = proměnnou
mark-check-tripped = Kontrola nerozumí tomu, co program ukazuje. (Řádek { $line } kontroly: { $problem })
run-nothing-happens = Program neudělal to, na co kontrola čekala.
run-not-check = Tenhle příkaz funguje jen v kontrole úlohy.

verify-sound = { $id }: úloha je v pořádku
verify-no-statement = Úloha nemá zadání. Napište ho do statement.md.
verify-solution-fails = Řešení neprošlo částí „{ $part }“: { $problem }
verify-starter-passes = Už výchozí program projde všemi částmi.
verify-variant-fails = Část „{ $part }“ neuzná řešení { $what }, ačkoli to nemá stát body: { $problem }
verify-cheat-passes = Část „{ $part }“ dá body za podvod: { $what }
verify-opening = s příkazem { $word } a čekáním na klávesu na začátku
verify-speed = s rychlostí { $speed }
verify-closing = s čekáním na klávesu na konci
verify-empty-loop = s prázdným nekonečným cyklem na konci
verify-waiting-loop = s nekonečným čekáním na konci
verify-repeated = uzavřené v nekonečném cyklu
verify-goal-scene = cíl jako hotovou scénu. Mají-li žáci scény tvořit, přidejte allows = "scene".
verify-edited-start = výchozí program s upravenou kopií jeho scény. Mají-li žáci scény tvořit, přidejte allows = "scene".
verify-goal-bank = cíl jako obrázky v bance. Mají-li žáci banky malovat, přidejte allows = "bank".
verify-flood = obrazovku zalitou barvou { $colour }. Ať se kontrola dívá i tam, kam tato barva nepatří.
verify-skipped-path = vynechanou cestu. Ať kontrola sleduje Baltíka pomocí přehraj nebo viděné_akce; smí-li se přesouvat, přidejte allows = "jump".
verify-token = nevyužitého pomocníka, cyklus, seznam nebo proměnnou. Samo řešení s nimi musí udělat část práce, a to v běhu, který se hodnotí.

manifest-syntax = Tohle není TOML. Řádek vypadá jako points = 5, title = "Střecha" nebo [[part]] a každý klíč je jen jednou.
manifest-value = „{ $key }“ musí být { $wanted }.
manifest-unknown = „{ $key }“ tu nic neznamená. Použít lze: { $known }.
manifest-in-table = [[{ $table }]] číslo { $number }: { $problem }
manifest-version = Tenhle Baltík úlohu nepřečte. Možná pochází z novější verze.
manifest-seeds = Svět smí mít nejvýše { $limit } semínek.
manifest-manual-and-checked = Část, kterou hodnotí člověk, nemůže mít zároveň porovnání, kontrolu ani pravidla.
manifest-checks-nothing = Část nic nekontroluje. Přidejte compare, check, pravidlo nebo manual = true.
manifest-no-checkpoint = Část { $part } chce zastávku, kterou řešení nemá. Počet jeho zastávek: { $count }.
manifest-wanted-table = tabulka se jménem ve dvojitých hranatých závorkách
manifest-wanted-settings = seznam konstant s hodnotami, například {"{"} N = 5 {"}"}
manifest-wanted-points = celé číslo od 0 do 10000
manifest-wanted-world = seznam čísel světů, počítaných od 1
manifest-wanted-aspect = "cells", "pixels", "wizard", "position", "printed" nebo "texts"
manifest-wanted-allowance = "scene", "bank" nebo "jump"
manifest-wanted-when = "end", "checkpoints" nebo číslo zastávky
manifest-wanted-area = sloupec, řádek, šířka a výška na scéně, například [0, 0, 15, 10]
manifest-wanted-item = seznam čísel předmětů
manifest-wanted-word = seznam slov jazyka, nebo "loop", "recursion" či "variable"

topic-checks = Jen v kontrole úlohy
help-expect = Když podmínka neplatí, část neprojde s tímto důvodem a políčko se označí.
help-play = Přehrává žákův program daný čas, nebo dokud se něco nestane: nejvýš jeden krok, otočku nebo kouzlo, při každé rychlosti.
help-play_on = Přehrává žákův program, dokud neskončí nebo nečeká na vstup, nejdéle však daný čas.
help-play_time = Milisekundy od začátku žákova programu.
help-has_ended = Zda žákův program skončil, selhal nebo byl zastaven.
help-is_waiting = Zda žákův program čeká na klávesu, kliknutí nebo odpověď.
help-send_key = V dalším přehraném snímku ťukne na klávesu.
help-send_down = Podrží klávesu; "klik" je tlačítko myši.
help-send_up = Pustí klávesu.
help-send_text = Napíše text, bez Enteru.
help-send_move = Posune myš na bod.
help-send_click = Klikne na bod.
help-seen_colour = Barva v bodě žákovy obrazovky, se vším, co je navrchu.
help-seen_texts = Seznam textů, které jdou na žákově obrazovce přečíst.
help-seen_prints = Seznam řádků, které žákův program vypsal.
help-seen_labels = Nápisy a umístěná otázka, každý jako seznam: text, PX, PY, šířka, výška a barva.
help-seen_sprites = Figurky a viditelné želvy, každá jako seznam: předmět a PX a PY jejího středu.
help-seen_actions = Co žákův program udělal od minulého dotazu: vždy seznam s hodnotou "step", "turn", "jump", "conjure", "put" nebo "scene", s X a Y políčka a s předmětem nebo směrem.
help-seen_drawing = Body namalované od začátku nebo od poslední scény, každý jako seznam s PX, PY a barvou.
help-seen_costume = Předmět, ve který se žákův Baltík proměnil, nebo nic.
help-seen_speed = Rychlost žákova Baltíka; 10 je nekonečná.
help-is_seen = Zda je žákův Baltík viditelný.
manifest-wanted-kind = "build", "mend" nebo "predict"
manifest-mend = Úloha na opravu potřebuje část s max_changes a soubor starter.bal, který jde spustit.
manifest-predict = Úloha na předpověď má jeden svět s jedním semínkem a každá část jen porovnává "cells", "position" nebo "printed" na konci.
mark-too-changed = Změn je moc. Máš jich { $count }, povoleno je nejvýše { $limit }.
mark-not-prediction = Tohle je program, ale úkolem bylo vyznačit, co se stane.
