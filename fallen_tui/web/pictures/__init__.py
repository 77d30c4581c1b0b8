"""The wound track and the battlefield, drawn for a page. `static/pictures.css` styles them."""
