# Fighting styles, written as fighting_style: {dueling: 1, defense: 10}.

options:
  fighting_style:
    many: true
    about: The number on a style is the level from which it counts.
    choices:
      archery: {default: 1}
      defense:
        default: 1
        add: {ac: if armor and level >= fighting_style.defense then 1 else 0}
      dueling:
        default: 1
        about: It holds its weapon in one hand, and so makes no off-hand attack.
        set: {both_hands: not shield and not is_dueling}
      great-weapon-fighting:
        default: 1
        assumed: Great Weapon Fighting rerolls only the weapon's own dice.
        set: {rerolls_low_damage: level >= fighting_style.great_weapon_fighting}
      protection: {default: 1, actions: protect}
      two-weapon-fighting:
        default: 1
        set: {adds_to_off_hand: level >= fighting_style.two_weapon_fighting}

formulas:
  is_dueling: fighting_style has dueling and level >= fighting_style.dueling
  style_to_hit: if fighting_style has archery and level >= fighting_style.archery and weapon.ranged then 2 else 0
  style_points: if is_dueling and not weapon.ranged and not is_great_weapon and weapon is not unarmed then 2 else 0

actions:
  protect:
    assumed: Protection is used against the first attack of an Attack or a Multiattack, and never against a spell.
    on: enemy_begins_action
    cost: {reaction: 1}
    if: >-
      shield and level >= fighting_style.protection and (tagged(attack) or tagged(shoot))
      and target is not self and distance <= 5 and not blindness and not source.invisibility
    steps: {apply: protected}

conditions:
  protected:
    until: this_turn_end
    counts_as: boon
    add: {concealment: 1}
    triggers:
      protection-spent: {on: attacked, steps: {remove: protected, from: self}}

labels:
  protect: Protection
