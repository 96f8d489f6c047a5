# shellcheck shell=sh
# An engine that fills the row $1 from the left. It suggests each move, and ends its lines with CR.
column=0
while read -r command rest; do
    case $command in
    START | RESTART) printf 'OK\r' ;;
    DONE | TURN) printf 'MESSAGE 1,1\rSUGGEST %s,%s\r' $column "$1" ;;
    PLAY)
        printf '%s\r' "$rest"
        column=$((column + 1))
        ;;
    END) exit ;;
    esac
done
