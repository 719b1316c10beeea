/** Each runs from small to large, and has enough words for six players to use it alone. */
const PACKS = {
  little: `Ant, Pea, Ladybird, Sweet, Sticker, Crayon, Biscuit, Egg, Mouse, Frog, Spoon, Apple,
    Sock, Duck, Ball, Teddy, Kitten, Bunny, Puppy, Cake, Cup, Hat, Pocket, Boot, Bowl, Bucket, Bag,
    Box, Basket, Nest, Baby, Fairy, Pig, Pony, Bear, Unicorn, Elephant, Dinosaur, Pram, Toy Box, Bath,
    Bed, Puddle, Sandpit, Tent, Car, Boat, Bus, Fire Engine, Train, Bedroom, Kitchen, House, Shop,
    School, Castle, Garden, Park, Farm, Zoo, Forest, Town, Sea, World, Picture, Story, Dream`,
  office: `Staple, Paper Clip, Typo, Drawing Pin, Teabag, Sticky Note, Memory Stick, Receipt,
    Name Badge, Doughnut, Stapler, Leftovers, Pot Plant, Keyboard, Laptop, Mug, Folder, Envelope,
    In-tray, Bin, Briefcase, Shredder, Desk Drawer, Printer, Filing Cabinet, Fridge, Swivel Chair,
    Intern, Boss, Client, Consultant, Committee, Cubicle, Lift, Stationery Cupboard, Meeting Room,
    Canteen, Lobby, Car Park, Head Office, Business Park, Rush Hour, Department, Company, Economy,
    Password, Inbox, Spreadsheet, Slide Show, Small Print, Contract, Budget, Video Call, Backup,
    Lunch Break, Monday, Overtime, Career, Gossip, Daydream`,
  spooky: `Fang, Wart, Maggot, Eyeball, Moth, Spider, Toffee, Toad, Newt, Rat, Bat, Raven,
    Black Cat, Candle, Wand, Skull, Cobweb, Slime, Potion, Spell Book, Crystal Ball, Lantern,
    Pumpkin, Pointed Hat, Cloak, Cauldron, Broomstick, Goblin, Witch, Vampire, Zombie, Mummy,
    Werewolf, Ghost, Troll, Suit of Armour, Coffin, Wardrobe, Hearse, Secret Passage, Crypt, Cellar,
    Belfry, Ghost Train, Haunted House, Ruin, Graveyard, Labyrinth, Bog, Dark Wood, Ghost Town,
    Transylvania, Underworld, Mist, Moonlight, Portrait, Curse, Legend, Horror Film, Nightmare`,
};

export type Pack = keyof typeof PACKS;

export const PACK_NAMES = Object.keys(PACKS) as Pack[];

export function packWords(packs: readonly Pack[] = []): string[] {
  return packs.flatMap((name) => PACKS[name].split(/,\s+/));
}
