from gangs.forms import fields


class SaleForm(fields.Form):
    seller_id = fields.row_id("Seller", required=False)
