"""Draws with pygame-ce what sprites.bal and scenes.bal do, and prints the seconds that it took.

Usage: drawing.py sprites|scenes COUNT BANK0.png LAST.png
"""

import sys
import time

import pygame

KEY = (255, 0, 255)


def items(file: str) -> list[pygame.Surface]:
    """The items of a bank, each with a run-length encoded colour key."""
    sheet = pygame.image.load(file).convert_alpha()
    cut = []
    for index in range(150):
        item = pygame.Surface((39, 29)).convert()
        item.fill(KEY)
        item.blit(sheet, (0, 0), (index % 15 * 39, index // 15 * 29, 39, 29))
        item.set_colorkey(KEY, pygame.RLEACCEL)
        cut.append(item)
    return cut


def sprites(stage: pygame.Surface, bank: list[pygame.Surface], count: int) -> None:
    blit = stage.blit
    for i in range(count):
        blit(bank[7 + i % 15], (i * 7 % 547, i * 13 % 262))


def scenes(stage: pygame.Surface, bank: list[pygame.Surface], count: int) -> None:
    batches = [
        [(bank[1 + (cell + shift) % 100], (cell % 15 * 39, cell // 15 * 29)) for cell in range(150)]
        for shift in (0, 50)
    ]
    for i in range(count):
        stage.fill((0, 0, 0))
        stage.fblits(batches[i % 2])


def main() -> None:
    work, count, bank_file, last_picture = sys.argv[1:]
    pygame.display.init()
    pygame.display.set_mode((1, 1), depth=32)
    stage, bank = pygame.Surface((585, 290)).convert(), items(bank_file)
    began = time.perf_counter()
    {"sprites": sprites, "scenes": scenes}[work](stage, bank, int(count))
    print(time.perf_counter() - began)
    pygame.image.save(stage, last_picture)


main()
