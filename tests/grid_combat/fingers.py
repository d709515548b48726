"""The battle map and the Director's editor, driven by clicks."""

from playwright.sync_api import expect

from tests.support.browser import LAPTOP, choose_file


def open_editor(devices, served, size=LAPTOP):
    return devices.seat(served, "referee", size, page="editor")


def on_screen(page, x, y):
    """Where a point of the visible map is in the window. Square (0, 0) spans 0 to 1."""
    sheet = page.locator(".board-stage:visible > svg").last
    box = sheet.bounding_box()
    square = box["width"] / float(sheet.get_attribute("viewBox").split()[2])
    return box["x"] + x * square, box["y"] + y * square


def click_square(page, x, y):
    page.mouse.click(*on_screen(page, x + 0.5, y + 0.5))


def drag(page, start, end):
    """From one point of the map to another."""
    page.mouse.move(*on_screen(page, *start))
    page.mouse.down()
    page.mouse.move(*on_screen(page, *end), steps=3)
    page.mouse.up()


def token_at(page, x, y):
    return page.locator(f'.token[data-x="{x}"][data-y="{y}"]')


def show_tab(page, name):
    page.get_by_role("navigation", name="Editor").get_by_role("button", name=name).click()


def import_map(page, data):
    """The monsters go, and the heroes gather in the middle."""
    show_tab(page, "Map")
    choose_file(page, "Import a Universal VTT map", "map.dd2vtt", data)
    expect(page.locator("#board .layer-picture image")).to_have_count(1)


def move_token(page, name, x, y):
    token = page.locator(".token", has=page.locator("title", has_text=name)).first
    start = [int(token.get_attribute(f"data-{axis}")) + 0.5 for axis in "xy"]
    drag(page, start, (x + 0.5, y + 0.5))
    expect(token_at(page, x, y)).to_be_visible()


def fill_in(form, values):
    """Labels to values. An underscore stands for a space."""
    for name, value in values.items():
        label = name.replace("_", " ")
        if isinstance(value, bool):
            form.get_by_role("checkbox", name=label, exact=True).first.set_checked(value)
        elif (menu := form.get_by_role("combobox", name=label, exact=True)).count():
            menu.first.select_option(label=value)
        else:
            form.get_by_label(label, exact=True).first.fill(str(value))


def make_monster(page, attack=None, **stats):
    """Such as `Name="Mud Ogre", Health=12, attack={"Name": "Slam", "Damage": "2d6"}`."""
    show_tab(page, "Place")
    page.get_by_role("button", name="New creature").click()
    form = page.locator("#row-form")
    expect(form).to_be_visible()
    fill_in(form, stats)
    if attack:
        form.get_by_role("button", name="New Attack").click()
        fill_in(form.locator(".attack"), attack)
    form.get_by_role("button", name="Save").click()
    expect(form).to_be_hidden()


def place(page, name, *squares):
    show_tab(page, "Place")
    page.get_by_role("button", name=f"Place {name}", exact=True).click()
    for x, y in squares:
        click_square(page, x, y)
        expect(token_at(page, x, y)).to_be_visible()
    page.get_by_role("button", name="Done").click()


def go_to_table(page):
    page.get_by_role("link", name="To the table").click()
    expect(page.locator("body")).to_have_attribute("data-page", "")
    expect(page.locator("body")).to_have_attribute("data-live", "yes")
