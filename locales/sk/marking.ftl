# Exercises and their marking: why a part fails, what is wrong with an exercise, and the commands of checks.

mark-part = Časť { $id }
mark-crashed = Program sa zastavil s chybou v riadku { $line }: { $problem }
mark-endless = Program sa nekončí. Kontrola ho zastavila v riadku { $line }. Nebeží nejaký cyklus stále dookola?
mark-cell = V stĺpci { $x } a riadku { $y } má byť { $wanted }, ale je tam { $found }.
mark-cell-missing = Políčko v stĺpci { $x } a riadku { $y } je prázdne, ale má tam byť { $wanted }.
mark-cell-extra = Políčko v stĺpci { $x } a riadku { $y } má byť prázdne, ale je tam { $found }.
mark-cells = { $first }{ $others ->
        [0] { "" }
        [one] { " " }Chybné je ešte jedno políčko.
        [few] { " " }Chybné sú ešte { $others } políčka.
       *[other] { " " }Chybných je ešte { $others } políčok.
    }
mark-position = Baltík má stáť v stĺpci { $x } a riadku { $y }, ale stojí v stĺpci { $found_x } a riadku { $found_y }.
mark-facing = Baltík má byť otočený na { $wanted }, ale je otočený na { $found }.
mark-pixel = Obrázok nie je rovnaký ako cieľ. Líši sa v bode x { $x }, y { $y }.
mark-screen = Obrazovka má mať { $width } x { $height } bodov.
mark-text = Na obrazovke chýba text „{ $wanted }“.
mark-line = Vypísaný riadok { $line } má byť „{ $wanted }“, ale je „{ $found }“.
mark-line-missing = Chýba vypísaný riadok { $line }. Má to byť „{ $wanted }“.
mark-line-extra = Vypísaný riadok { $line }, „{ $found }“, je navyše.
mark-checkpoint = Na zastávke { $number }: { $problem }
mark-no-checkpoint = Program sa nedostane k zastávke { $number }. Čaká medzi časťami na kláves?
mark-earlier-first = Najprv oprav to hore.
mark-too-long = Program je príliš dlhý. Počet príkazov je { $count }, smie byť najviac { $limit }.
mark-must-use = Program musí použiť { $what }.
mark-must-work = Program musí použiť { $what } na skutočnú prácu, nie iba naoko.
mark-must-walk = Baltík musí ísť pešo. Nepoužívaj `{ $word }`.
mark-jumped = Tu musí Baltík ísť pešo, ale v riadku { $line } je „{ $word }“.
mark-wiped = Riadok { $line } vymení celú scénu naraz, a to sa tu nepočíta.
mark-own-scene = Tvoja scéna „{ $name }“ sa tu nepočíta: prácu musí urobiť program. { $problem }
mark-ready-scene = V tvojej scéne „{ $name }“ už je všetko hotové. Prácu musí urobiť program.
mark-own-bank = Obrázky z tvojej vlastnej banky sa tu nepočítajú: prácu musí urobiť program.
mark-too-many-actions = Program urobí viac než { $limit } vecí naraz, a to sa už nedá skontrolovať.
mark-must-avoid = Tentoraz nepoužívaj { $what }.
mark-feature-loop = cyklus
mark-feature-helper = pomocníka
mark-feature-recursion = pomocníka, ktorý volá sám seba
mark-feature-variable = premennú
mark-check-tripped = Kontrola nerozumie tomu, čo program ukazuje. (Riadok { $line } kontroly: { $problem })
run-nothing-happens = Program neurobil to, na čo kontrola čakala.
run-not-check = Tento príkaz funguje len v kontrole úlohy.

verify-sound = { $id }: úloha je v poriadku
verify-no-statement = Úloha nemá zadanie. Napíšte ho do statement.md.
verify-solution-fails = Riešenie neprešlo časťou „{ $part }“: { $problem }
verify-starter-passes = Už východiskový program prejde všetkými časťami.
verify-variant-fails = Časť „{ $part }“ neuzná riešenie { $what }, hoci za to body ubudnúť nemajú: { $problem }
verify-cheat-passes = Časť „{ $part }“ dá body za podvod: { $what }
verify-opening = s úvodným { $word } a čakaním na kláves
verify-speed = s rýchlosťou { $speed }
verify-closing = s čakaním na kláves na konci
verify-empty-loop = s prázdnym nekonečným cyklom na konci
verify-waiting-loop = s nekonečným čakaním na konci
verify-repeated = uzavreté v nekonečnom cykle
verify-goal-scene = cieľ ako hotovú scénu. Ak majú žiaci scény tvoriť, pridajte allows = "scene".
verify-edited-start = východiskový program s upravenou kópiou jeho scény. Ak majú žiaci scény tvoriť, pridajte allows = "scene".
verify-goal-bank = cieľ ako obrázky v banke. Ak majú žiaci banky maľovať, pridajte allows = "bank".
verify-flood = obrazovku zaliatu farbou { $colour }. Nech sa kontrola pozerá aj tam, kam táto farba nepatrí.
verify-skipped-path = vynechanú cestu. Nech kontrola sleduje Baltíka príkazom prehraj alebo videné_akcie; ak sa smie presúvať, pridajte allows = "jump".
verify-token = nevyužitého pomocníka, cyklus, zoznam alebo premennú. Samo riešenie ich musí využiť na časť práce, a to pri spustení, ktoré sa hodnotí.

manifest-syntax = Toto nie je TOML. Riadok vyzerá ako points = 5, title = "Strecha" alebo [[part]] a každý kľúč je len raz.
manifest-value = „{ $key }“ musí byť { $wanted }.
manifest-unknown = „{ $key }“ tu nič neznamená. Použiť možno: { $known }.
manifest-in-table = [[{ $table }]] číslo { $number }: { $problem }
manifest-version = Tento Baltík úlohu neprečíta. Možno pochádza z novšej verzie.
manifest-seeds = Svet smie mať najviac { $limit } semienok.
manifest-manual-and-checked = Časť, ktorú hodnotí človek, nemôže mať zároveň porovnanie, kontrolu ani pravidlá.
manifest-checks-nothing = Časť nič nekontroluje. Pridajte compare, check, pravidlo alebo manual = true.
manifest-no-checkpoint = Časť { $part } chce zastávku, ktorú riešenie nemá. Má ich { $count }.
manifest-wanted-table = tabuľka s menom v dvojitých hranatých zátvorkách
manifest-wanted-settings = zoznam konštánt s hodnotami, napríklad {"{"} N = 5 {"}"}
manifest-wanted-points = celé číslo od 0 do 10000
manifest-wanted-world = zoznam čísel svetov, počítaných od 1
manifest-wanted-aspect = "cells", "pixels", "wizard", "position", "printed" alebo "texts"
manifest-wanted-allowance = "scene", "bank" alebo "jump"
manifest-wanted-when = "end", "checkpoints" alebo číslo zastávky
manifest-wanted-area = stĺpec, riadok, šírka a výška na scéne, napríklad [0, 0, 15, 10]
manifest-wanted-item = zoznam čísel predmetov
manifest-wanted-word = zoznam slov jazyka, alebo "loop", "recursion" či "variable"

topic-checks = Len v kontrole úlohy
help-expect = Keď podmienka neplatí, časť neprejde s týmto dôvodom a políčko sa označí.
help-play = Prehráva žiakov program daný čas, alebo kým sa niečo nestane: najviac jeden krok, otočku alebo kúzlo, pri každej rýchlosti.
help-play_on = Prehráva žiakov program, kým sa neskončí alebo nezačne čakať na vstup, najdlhšie však daný čas.
help-play_time = Milisekundy od začiatku žiakovho programu.
help-has_ended = Či žiakov program skončil, zlyhal alebo bol zastavený.
help-is_waiting = Či žiakov program čaká na kláves, kliknutie alebo odpoveď.
help-send_key = V ďalšej prehranej snímke ťukne na kláves.
help-send_down = Podrží kláves; "klik" je tlačidlo myši.
help-send_up = Pustí kláves.
help-send_text = Napíše text, bez Enteru.
help-send_move = Posunie myš na bod.
help-send_click = Klikne na bod.
help-seen_colour = Farba v bode žiakovej obrazovky, so všetkým, čo je navrchu.
help-seen_texts = Zoznam textov, ktoré sa dajú na žiakovej obrazovke prečítať.
help-seen_prints = Zoznam riadkov, ktoré žiakov program vypísal.
help-seen_labels = Nápisy a umiestnená otázka, každý ako zoznam: text, PX, PY, šírka, výška a farba.
help-seen_sprites = Figúrky a viditeľné korytnačky, každá ako zoznam: predmet a PX a PY jej stredu.
help-seen_actions = Čo žiakov program urobil od minulej otázky: vždy zoznam so "step", "turn", "jump", "conjure", "put" alebo "scene", s X a Y políčka a s predmetom alebo smerom.
help-seen_drawing = Body namaľované od začiatku alebo od poslednej scény, každý ako zoznam s PX, PY a farbou.
help-seen_costume = Predmet, na ktorý sa žiakov Baltík premenil, alebo nič.
help-seen_speed = Rýchlosť žiakovho Baltíka; 10 je nekonečná.
help-is_seen = Či je žiakov Baltík viditeľný.
manifest-wanted-kind = "build", "mend" alebo "predict"
manifest-mend = Úloha na opravu potrebuje časť s max_changes a súbor starter.bal, ktorý sa dá spustiť.
manifest-predict = Úloha na predpoveď má jeden svet s jedným semienkom a každá časť len porovnáva "cells", "position" alebo "printed" na konci.
mark-too-changed = Zmien je priveľa. Máš ich { $count }, smieš najviac { $limit }.
mark-not-prediction = Toto je program, ale úlohou bolo vyznačiť, čo sa stane.
